select
    store, sku, name,
    round(units_at_stake, 2) as units,
    round(on_order_units, 2) as still_on_order,
    round(money_at_stake, 2) as money_at_stake,
    round(weeks_of_cover, 1) as cover
from marts.rpt_stock_exceptions
where exception = 'overstock'
order by rank

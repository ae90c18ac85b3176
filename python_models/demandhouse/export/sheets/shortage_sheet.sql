select
    store, sku, name,
    stockout_date as runs_out,
    round(units_at_stake, 2) as units,
    unavoidable_units as unavoidable,
    round(money_at_stake, 2) as money_at_stake,
    order_units as "order"
from marts.rpt_stock_exceptions
where exception = 'shortage'
order by rank

select
    coalesce(supplier, $no_supplier) as supplier,
    count(*) as lines,
    round(sum(order_units), 6) as units,
    sum(order_cost) as cost,
    count(*) - count(order_cost) as uncosted_lines
from marts.fct_replenishment
where status = 'order'
group by supplier
order by supplier

select
    supplier,
    count(*) as lines,
    round(sum(order_units), 6) as units,
    sum(order_cost) as cost,
    count(*) - count(order_cost) as uncosted_lines
from fct_replenishment
where status = 'order'
group by supplier
order by cost desc nulls first, units desc, supplier asc

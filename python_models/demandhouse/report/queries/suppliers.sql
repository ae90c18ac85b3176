-- A row for each of the largest suppliers in the order.
select
    supplier,
    count(*) as lines,
    sum(order_units) as units,
    case when count(order_cost) = count(*) then sum(order_cost) end as cost,
    count(*) over () as total
from marts.fct_replenishment
where status = 'order'
group by supplier
order by cost desc nulls last, units desc, supplier asc
limit 10

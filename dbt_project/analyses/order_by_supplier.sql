-- What should we order from each supplier, and what will it cost?
select
    supplier,
    count(*) as lines,
    sum(order_units) as units,
    sum(order_cost) as cost
from {{ ref('fct_replenishment') }}
where status = 'order'
group by supplier
order by cost desc, supplier asc

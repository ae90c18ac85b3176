-- The largest lines of the order. An older release's file lacks the later columns.
with lines as (
    select * from marts.fct_replenishment
    union all by name
    select null::varchar as sku, 0 as pooled_units, 0 as transfer_units where false
)

select
    * replace (coalesce(sku, skc) as sku),
    order_up_to - safety_stock as cover_units,
    stock_position + coalesce(pooled_units + transfer_units, 0) as usable_units,
    round(order_units - order_up_to + usable_units, 6) as added_units
from lines
where status = 'order'
order by order_cost desc nulls last, order_units desc, store asc, sku asc
limit 10

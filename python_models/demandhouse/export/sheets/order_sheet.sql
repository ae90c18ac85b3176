-- Every line to buy. Its last columns add up to the order.
select
    coalesce(supplier, $no_supplier) as supplier, skc, name, store,
    order_units as "order",
    round(order_units / pack_size, 6) as packs,
    unit_cost,
    order_cost as cost,
    arrival_date as due,
    on_hand, on_order,
    stockout_date as runs_out,
    sku, size,
    demand_units as plus_demand,
    safety_stock as plus_safety_stock,
    lost_units as less_lost,
    returned_units as less_returned,
    shelf_units as less_shelf,
    due_units as less_due,
    pooled_units + transfer_units as less_pooled,
    spare_units + rounding_units as plus_rounding
from marts.fct_replenishment
where status = 'order'
order by supplier, skc, sku, store

-- A sheet for each value of the first column. It holds nothing that the supplier should not see.
select
    coalesce(supplier, $no_supplier) as supplier,
    sku, name, size,
    nullif(store, 'all') as deliver_to,
    order_units as units,
    unit_cost,
    order_cost as cost,
    due_date as deliver_by
from marts.fct_replenishment left join (select sku, size_order from marts.dim_sku) using (sku)
where status = 'order'
order by supplier, skc, size_order, store

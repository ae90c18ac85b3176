select
    coalesce(supplier, $no_supplier) as supplier, order_id, sku, store,
    open_units as units,
    due_date as was_due,
    days_late,
    expected_date as expected
from marts.fct_purchase_orders
where is_late
order by supplier, due_date, order_id, sku, store, units

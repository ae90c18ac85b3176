select
    order_id, supplier, store, skc, nullif(sku, skc) as sku,
    open_units, due_date, days_late, expected_date
from fct_purchase_orders
where is_late
order by days_late desc, order_id asc, skc asc, sku asc, store asc, open_units asc

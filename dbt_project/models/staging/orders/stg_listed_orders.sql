-- A row an order in the order files. Of one exported twice, the export that runs later knows best.
with

orders as (
    select
        *,
        max(date) over (partition by source_id) as last_day
    from {{ ref('stg_order_lines') }}
    where {{ is_loaded() }}
)

select * exclude (line, skipped, fault, file_fault, last_day)
from orders
qualify row_number() over (
    partition by order_id order by last_day desc, source_id desc, line desc
) = 1

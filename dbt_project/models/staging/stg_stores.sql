-- A row a store in the store files.
-- depends_on: {{ ref('stg_gate') }}
select
    store,
    max(region) as region,
    max(open_date) as open_date,
    max(close_date) as close_date,
    max(like_store) as like_store,
    max(kind) as kind,
    max(supplied_by) as supplied_by,
    max(transfer_days) as transfer_days
from {{ ref('stg_store_lines') }}
where {{ is_loaded() }}
group by store

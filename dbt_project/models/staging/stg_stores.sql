-- A row a store in the store files.
-- depends_on: {{ ref('stg_gate') }}
select
    store,
    max(region) as region
from {{ ref('stg_store_lines') }}
where {{ is_loaded() }}
group by store

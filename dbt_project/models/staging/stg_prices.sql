-- A row an SKC, store and day from which a shelf price holds. A null store means all of them.
-- depends_on: {{ ref('stg_gate') }}
select distinct
    start_date,
    skc,
    store,
    price
from {{ ref('stg_price_lines') }}
where {{ is_loaded() }}

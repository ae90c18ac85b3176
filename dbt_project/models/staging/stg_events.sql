-- A row a distinct event. A null SKC, subcategory or store means all of them.
-- depends_on: {{ ref('stg_gate') }}
select distinct
    {{ fold_word('name') }} as event,
    event in ('closed', 'closure', '闭店', '閉店', '停业', '停業', '歇业', '歇業', '店休') as is_closure,
    start_date,
    end_date,
    skc,
    subcategory,
    store
from {{ ref('stg_event_lines') }}
where {{ is_loaded() }}

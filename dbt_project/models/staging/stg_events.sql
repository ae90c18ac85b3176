-- A row a distinct event. A null SKC, subcategory or store means all of them.
-- depends_on: {{ ref('stg_gate') }}
select distinct
    {{ fold_word('name') }} as event,
    event in ('closed', 'closure', '闭店', '閉店', '停业', '停業', '歇业', '歇業', '店休') as is_closure,
    start_date,
    end_date,
    coalesce(sizes.skc, lines.skc) as skc,
    subcategory,
    store
from {{ ref('stg_calendar_lines') }} as lines
left join {{ ref('stg_sizes') }} as sizes on lines.skc = sizes.sku
where not is_holiday and {{ is_loaded() }}

-- A row a distinct promotion. A null SKC, subcategory or store means all of them.
-- Forecasts read it, so waiting for both gates here stops any bad file before the fits begin.
-- depends_on: {{ ref('stg_gate') }}
-- depends_on: {{ ref('stg_side_gate') }}
select distinct
    start_date,
    end_date,
    discount,
    {{ fold_word('kind') }} as kind,
    coalesce(sizes.skc, lines.skc) as skc,
    subcategory,
    store
from {{ ref('stg_promotion_lines') }} as lines
left join {{ ref('stg_sizes') }} as sizes on lines.skc = sizes.sku
where {{ is_loaded() }}

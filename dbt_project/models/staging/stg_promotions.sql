-- A row a distinct promotion. A null SKC, subcategory or store means all of them.
-- depends_on: {{ ref('stg_gate') }}
select distinct
    start_date,
    end_date,
    discount,
    {{ fold_word('kind') }} as kind,
    skc,
    subcategory,
    store
from {{ ref('stg_promotion_lines') }}
where {{ is_loaded() }}

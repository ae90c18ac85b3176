-- A row a month and subcategory with a budget. A null subcategory is the whole business.
-- depends_on: {{ ref('stg_gate') }}
-- depends_on: {{ ref('stg_side_gate') }}
select distinct
    month_start,
    subcategory,
    budget as revenue
from {{ ref('stg_budget_lines') }}
where {{ is_loaded() }}

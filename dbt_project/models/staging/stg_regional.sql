-- A row a region and year.
-- depends_on: {{ ref('stg_gate') }}
-- depends_on: {{ ref('stg_side_gate') }}
select
    region,
    year,
    max(demand) as demand,
    coalesce(any_value(features), map { }) as features
from {{ ref('stg_regional_lines') }}
where {{ is_loaded() }}
group by region, year

-- A row a distinct holiday in the user's files.
-- depends_on: {{ ref('stg_gate') }}
select distinct
    holiday,
    start_date,
    end_date
from {{ ref('stg_holiday_lines') }}
where {{ is_loaded() }}

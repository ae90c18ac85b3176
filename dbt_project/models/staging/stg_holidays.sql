-- A row a distinct holiday in the user's files.
-- depends_on: {{ ref('stg_gate') }}
select distinct
    name as holiday,
    start_date,
    end_date
from {{ ref('stg_calendar_lines') }}
where is_holiday and {{ is_loaded() }}

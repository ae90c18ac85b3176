-- One row: the years that the holiday calendar covers. Null without sales.
{{ config(materialized='view') }}

select
    min(year(least(first_day, as_of))) - 2 as first_year,
    max(year(greatest(last_row_day, as_of))) + 3 as last_year
from {{ ref('int_settings') }}

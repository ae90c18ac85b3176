-- A row for each forecast week.
select
    period_start as week_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    as_of,
    model_units
from {{ ref('int_total_forecasts') }}
where grain = 'week'
order by week_start

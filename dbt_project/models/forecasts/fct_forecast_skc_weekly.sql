-- A row for each SKC and forecast week.
select
    skc,
    subcategory,
    period_start as week_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    is_top,
    is_backtested,
    as_of,
    model_units
from {{ ref('int_live_forecasts') }}
where level = 'skc_weekly'
order by skc, week_start

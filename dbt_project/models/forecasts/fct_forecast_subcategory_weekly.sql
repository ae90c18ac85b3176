-- A row for each subcategory and forecast week.
select
    subcategory,
    period_start as week_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    new_skc_units,
    is_top,
    is_backtested,
    as_of,
    model_units
from {{ ref('int_live_forecasts') }}
where level = 'subcategory_weekly'
order by subcategory, week_start

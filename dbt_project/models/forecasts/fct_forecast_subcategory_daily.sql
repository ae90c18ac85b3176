-- A row for each subcategory and forecast day.
select
    subcategory,
    period_start as date_day,
    horizon,
    units,
    p10,
    p50,
    p90,
    as_of,
    model_units
from {{ ref('int_live_forecasts') }}
where level = 'subcategory_daily'
order by subcategory, date_day

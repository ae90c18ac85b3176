-- A row for each chosen SKC and forecast day.
select
    skc,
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
where level = 'skc_daily'
order by skc, date_day

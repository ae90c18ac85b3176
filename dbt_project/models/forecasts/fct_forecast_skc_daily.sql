-- A row for each chosen SKC and each of the 14 days after as_of.
select
    skc,
    subcategory,
    period_start as date_day,
    horizon,
    units,
    p10,
    p50,
    p90,
    origin as as_of
from {{ ref('int_daily_forecasts') }}
where level = 'skc_daily' and is_live
order by skc, date_day

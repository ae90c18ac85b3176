-- A row for each subcategory and each of the 14 days after as_of.
select
    subcategory,
    period_start as date_day,
    horizon,
    units,
    p10,
    p50,
    p90,
    origin as as_of
from {{ ref('int_daily_forecasts') }}
where level = 'subcategory_daily' and is_live
order by subcategory, date_day

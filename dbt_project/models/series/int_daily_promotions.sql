-- A row for each daily series and day with a planned discount.
select
    series.level,
    series.series,
    days.date_day as period_start,
    days.discount as planned_discount
from {{ ref('int_series_promotion_days') }} as days
inner join {{ ref('int_daily_series') }} as series
    on days.level = series.weekly_level and days.series = series.series

-- Fails where a week's days do not add up to what is still to come of its published forecast.
-- A week that the 14 days cut short may only fall short of it.
with days as (
    select
        replace(daily.level, '_daily', '_weekly') as level,
        daily.origin,
        daily.series,
        dates.week_start as period_start,
        sum(daily.units) as units,
        max(daily.period_start) = dates.week_start + 6 as reach_week_end
    from {{ ref('int_daily_forecasts') }} as daily
    inner join {{ ref('dim_date') }} as dates on daily.period_start = dates.date_day
    group by daily.level, daily.origin, daily.series, dates.week_start
)

select
    days.*,
    days.units - (weeks.units - weeks.sold_units) as excess
from days
inner join {{ ref('int_published_forecasts') }} as weeks using (level, origin, series, period_start)
where
    case when days.reach_week_end then abs(excess) else excess end > 0.001 + 1e-9 * weeks.units

-- Fails where a week's days do not add up to what is still to come of its published forecast.
-- A week that horizon_days cuts short may only fall short of it.
with forecasts as (
    select * from {{ ref('int_published_forecasts') }}
    where store is null
),

days as (
    select
        forecasts.origin,
        forecasts.series,
        forecasts.skc is null as is_subcategory,
        dates.week_start,
        sum(forecasts.units) as units,
        max(forecasts.period_start) = dates.week_start + 6 as reach_week_end
    from forecasts
    inner join {{ ref('int_calendar') }} as dates on forecasts.period_start = dates.date_day
    where forecasts.grain = 'day'
    group by forecasts.origin, forecasts.series, is_subcategory, dates.week_start
)

select
    days.*,
    days.units - (weeks.units - weeks.sold_units) as excess
from days inner join forecasts as weeks using (origin, series)
where
    weeks.grain = 'week'
    and days.week_start = weeks.period_start
    and days.is_subcategory = (weeks.skc is null)
    and if(days.reach_week_end, abs(excess), excess) > 0.001 + 1e-9 * weeks.units

-- A row for each origin, SKC forecast by day, and early week: the factor that moves its weekly
-- forecast towards the daily models'. They see the latest days, which a weekly total blurs or
-- leaves out. Their say falls in a line from 70% at the origin to nothing after 14 days.
with origins as (
    select * from {{ ref('int_daily_origins') }}
    where level = 'skc_daily'
),

combined as (
    select * from {{ ref('fit_daily_combination') }}
    semi join {{ ref('int_daily_choices') }} using (level, origin, series)
),

-- Part of a week stands for the whole by the weekday pattern, unless it is mostly closed days.
daily_weeks as (
    select
        combined.origin,
        combined.series as skc,
        shares.week_start as period_start,
        sum({{ exact('shares.week_share') }}) as share,
        sum({{ exact('combined.units') }}) / share as units,
        0.7 * (1 - avg(combined.horizon) / 14) as say
    from combined
    inner join origins on combined.level = origins.level and combined.origin = origins.origin
    inner join {{ ref('int_day_shares') }} as shares
        on origins.cutoff = shares.cutoff and combined.period_start = shares.date_day
    group by combined.origin, combined.series, shares.week_start
    having share > 0.05 and say > 0
),

weekly as (
    select
        origin,
        skc,
        period_start,
        coalesce(
            sum(units) filter (where level = 'store_skc_weekly'),
            sum(units) filter (where level = 'skc_weekly')
        ) as units
    from {{ ref('int_base_forecasts') }}
    semi join daily_weeks using (origin, skc, period_start)
    group by origin, skc, period_start
)

select
    origin,
    skc,
    period_start,
    1 + daily_weeks.say * (daily_weeks.units / weekly.units - 1) as factor
from daily_weeks inner join weekly using (origin, skc, period_start)
where weekly.units > 0

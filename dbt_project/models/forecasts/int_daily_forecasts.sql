-- A row for each daily level, origin, series and day, as published: what is still to come of the
-- published week, shared out by the shape of the daily models' combination.
with origins as (
    select * from {{ ref('int_daily_origins') }}
),

combined as (
    select * from {{ ref('fit_daily_combination') }}
    semi join {{ ref('int_daily_choices') }} using (level, origin, series)
),

days as (
    select
        combined.*,
        series.skc,
        series.subcategory,
        origins.weekly_level,
        origins.is_live,
        origins.published_horizon,
        shares.week_start,
        -- Where the daily models expect nothing all week, the shop's weekday pattern decides.
        cast(combined.units + case
            when combined.period_start < series.launch_date then 1e-9
            else 1e-4 * shares.week_share + 1e-9
        end as decimal(38, 12)) as weight
    from combined
    inner join origins on combined.level = origins.level and combined.origin = origins.origin
    inner join {{ ref('int_daily_series') }} as series
        on combined.level = series.level and combined.series = series.series
    inner join {{ ref('int_day_shares') }} as shares
        on origins.cutoff = shares.cutoff and combined.period_start = shares.date_day
),

-- Days beyond a short weekly horizon have no week to agree with, and stand as they are.
shared_out as (
    select
        days.*,
        coalesce(
            (weeks.units - weeks.sold_units) * days.weight / sum(days.weight) over one_week,
            days.units
        ) as published_units
    from days
    left join {{ ref('int_published_forecasts') }} as weeks
        on
            days.weekly_level = weeks.level
            and days.origin = weeks.origin
            and days.series = weeks.series
            and days.week_start = weeks.period_start
    window one_week as (partition by days.level, days.origin, days.series, days.week_start)
),

rescaled as (
    select
        * exclude (units, p10, p50, p90),
        {{ exact('published_units') }} as units,
        {{ rescaled_quantiles('shared_out', 'published_units') }}
    from shared_out
)

select
    level,
    origin,
    is_live,
    series,
    skc,
    subcategory,
    period_start,
    horizon,
    {%- for amount in ['units', 'p10', 'p50', 'p90'] %}
        cast({{ amount }} as double) as {{ amount }},
    {%- endfor %}
    cast(0 as double) as sold_units
from rescaled
where horizon <= published_horizon

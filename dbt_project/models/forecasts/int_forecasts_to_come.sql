-- A row for each level, origin, series and period: what is to come, before its band is calibrated.
-- Days share out their week, and never change it.
with origins as (
    select * exclude (horizon) from {{ ref('int_origins') }}
),

reconciled as (
    select * from {{ ref('int_reconciled_forecasts') }}
),

days as (
    select
        fits.*,
        weeks.level as weekly_level,
        dates.week_start,
        coalesce(begun.share_to_come, 1) as share,
        -- Where the daily models expect nothing all week, the days on sale share alike.
        cast(share * (fits.units + 1e-6) + 1e-12 as decimal(38, 14)) as weight
    from {{ ref('fit_combination') }} as fits
    inner join origins using (level, origin)
    left join {{ ref('int_open_periods') }} as begun using (level, origin, series, period_start)
    inner join origins as weeks using (origin, by_store, by_skc)
    inner join {{ ref('int_calendar') }} as dates on fits.period_start = dates.date_day
    where origins.grain = 'day' and weeks.grain = 'week'
),

shared_out as (
    select
        days.*,
        days.weight / sum(days.weight) over one_week as day_share,
        {%- for effect in effect_columns().split() %}
            weeks.{{ effect }} * day_share as day_{{ effect }},
        {%- endfor %}
        weeks.units * day_share as day_units
    from days
    inner join reconciled as weeks
        on
            days.weekly_level = weeks.level
            and days.origin = weeks.origin
            and days.series = weeks.series
            and days.week_start = weeks.period_start
    window one_week as (partition by days.level, days.origin, days.series, days.week_start)
),

moved as (
    select
        * replace (
            {%- for quantile in ['p10', 'p50', 'p90'] %}
                {{ moved_quantile('shared_out', quantile, 'share', 'day_units') }}
                    as {{ quantile }}{{ ',' if not loop.last }}
            {%- endfor %}
        ),
        (shared_out.day_units + 1) / (shared_out.units * shared_out.share + 1) as move,
        1 - least(shared_out.p50 / (shared_out.units + 1e-9), 1) as skew
    from shared_out
)

select * from reconciled
union all by name
select
    level,
    origin,
    series,
    period_start,
    horizon,
    trace_units,
    {{ exact('day_units') }} as units,
    {%- for effect in effect_columns().split() %}
        {{ exact('day_' ~ effect) }} as {{ effect }},
    {%- endfor %}
    p10,
    -- Where peaks make much of the mean, they move it without moving the median.
    {{ exact('least(greatest(p50 / pow(least(greatest(move, 0.5), 2), skew), p10), p90)') }} as p50,
    p90,
    0 as sold_units
from moved

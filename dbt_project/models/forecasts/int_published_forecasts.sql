-- A row for each level, origin, series and period: the forecast as published. A period that has
-- begun is what has sold plus what is to come. Days share out their week, and never change it.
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
    inner join {{ ref('dim_date') }} as dates on fits.period_start = dates.date_day
    where origins.grain = 'day' and weeks.grain = 'week'
),

shared_out as (
    select
        days.*,
        weeks.units * (days.weight / sum(days.weight) over one_week) as day_units
    from days
    inner join reconciled as weeks
        on
            days.weekly_level = weeks.level
            and days.origin = weeks.origin
            and days.series = weeks.series
            and days.week_start = weeks.period_start
    window one_week as (partition by days.level, days.origin, days.series, days.week_start)
),

to_come as (
    select * from reconciled
    union all by name
    select
        level,
        origin,
        series,
        period_start,
        horizon,
        {{ exact('day_units') }} as units,
        {{ rescaled_quantiles('shared_out', 'share', 'day_units') }},
        0 as sold_units
    from shared_out
)

select
    level,
    origins.grain,
    origin,
    series,
    if(origins.by_store, series.store, null) as store,
    series.skc,
    series.subcategory,
    to_come.period_start,
    cast(to_come.horizon as integer) as horizon,
    {%- for amount in ['units', 'p10', 'p50', 'p90'] %}
        cast(to_come.sold_units + to_come.{{ amount }} as double) as {{ amount }},
    {%- endfor %}
    {%- for amount in ['new_skc_units', 'season_effect', 'holiday_effect', 'event_effect', 'price_effect', 'promotion_effect'] %}
        cast(to_come.{{ amount }} as double) as {{ amount }},
    {%- endfor %}
    cast(to_come.sold_units as double) as sold_units,
    cast(to_come.history_periods as integer) as history_periods
from to_come
inner join origins using (level, origin)
inner join {{ ref('int_series') }} as series using (level, origin, series)
where to_come.horizon <= origins.published_horizon

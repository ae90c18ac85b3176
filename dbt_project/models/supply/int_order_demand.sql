-- A row for each store, SKC and stretch of time to come, with the demand still expected in it. Time
-- is counted from as_of in days of usual trade, so it stands still while a weekend shop is shut.
-- After the last forecast week, demand goes on at the forecast's average.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

patterns as (
    select distinct
        coalesce(basis.only_store, stores.store) as store,
        if(basis.only_store = 'all', stores.total_pattern, stores.pattern) as pattern
    from {{ ref('int_stores') }} as stores inner join basis using (origin)
),

weeks as (
    select
        patterns.*,
        forecasts.skc,
        {{ trade_clock('(basis.as_of + 1)', 'pattern') }} as now,
        greatest(forecasts.period_start, basis.seen_through + 1) as first_day,
        7 * ({{ trade_clock('first_day', 'pattern') }} - now) as start_day,
        7 * ({{ trade_clock('(forecasts.period_start + 7)', 'pattern') }} - now) as to_day,
        greatest(forecasts.units - forecasts.sold_units, 0) as to_come,
        {{ exact('to_come') }} as units,
        {{ exact('greatest(' ~ weekly_deviation('forecasts') ~ ', sqrt(to_come))') }} as deviation
    from {{ ref('int_published_forecasts') }} as forecasts
    inner join basis using (level, origin)
    inner join patterns on coalesce(basis.only_store, forecasts.store) = patterns.store
    where forecasts.period_start + 6 > basis.as_of
),

stretches as (
    select
        store,
        skc,
        pattern,
        greatest(start_day, 0) as from_day,
        to_day,
        units / (to_day - start_day) as daily_units,
        deviation / (to_day - start_day) as daily_deviation,
        power(deviation, 2) / (to_day - start_day) as daily_variance,
        false as is_beyond_horizon
    from weeks
    union all
    select
        store,
        skc,
        pattern,
        max(to_day) as from_day,
        max(to_day) + 36500 as to_day,
        sum(units) / (max(weeks.to_day) - min(start_day)) as daily_units,
        sum(deviation) / (max(weeks.to_day) - min(start_day)) as daily_deviation,
        sum(power(deviation, 2) order by weeks.to_day) / (max(weeks.to_day) - min(start_day))
            as daily_variance,
        true as is_beyond_horizon
    from weeks
    group by store, skc, pattern
)

select
    *,
    coalesce(
        sum({{ exact('if(is_beyond_horizon, 0, daily_units * (to_day - from_day))') }}) over (
            partition by store, skc order by to_day
            rows between unbounded preceding and 1 preceding
        ), 0
    ) as units_before
from stretches

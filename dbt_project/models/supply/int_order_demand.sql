-- A row for each store, SKC and stretch of days to come, counted from as_of, with the demand still
-- expected in it. After the last forecast week, demand goes on at the forecast's average.
with weeks as (
    select
        coalesce(basis.only_store, forecasts.store) as store,
        forecasts.skc,
        greatest(forecasts.period_start - 1, basis.seen_through) - basis.as_of as start_day,
        forecasts.period_start + 6 - basis.as_of as to_day,
        {{ exact('greatest(forecasts.units - forecasts.sold_units, 0)') }} as units,
        {{ exact('greatest(' ~ weekly_deviation('forecasts')
            ~ ', sqrt(greatest(forecasts.units - forecasts.sold_units, 0)))') }} as deviation
    from {{ ref('int_published_forecasts') }} as forecasts
    inner join {{ ref('int_order_basis') }} as basis using (level, origin)
    where forecasts.period_start + 6 > basis.as_of
),

stretches as (
    select
        store,
        skc,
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
        max(to_day) as from_day,
        max(to_day) + 36500 as to_day,
        sum(units) / sum(to_day - start_day) as daily_units,
        sum(deviation) / sum(to_day - start_day) as daily_deviation,
        sum(power(deviation, 2) order by to_day) / sum(to_day - start_day)
            as daily_variance,
        true as is_beyond_horizon
    from weeks
    group by store, skc
)

select
    *,
    sum({{ exact('daily_units * (to_day - from_day) * cast(not is_beyond_horizon as integer)') }})
        over (
            partition by store, skc order by to_day
            rows between unbounded preceding and 1 preceding
        ) as units_before
from stretches

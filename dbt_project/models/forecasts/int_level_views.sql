-- A row for each level above the bottom, origin, series and period: its own forecast beside the
-- sum of the bottom level's. They are compared without promotions, prices and events, and without
-- what has yet to launch, open or end, as the bottom level knows those better.
with origins as (
    select * exclude (horizon) from {{ ref('int_origins') }}
    where grain != 'day' and not is_bottom
),

sums as (
    select
        origins.level,
        origins.origin,
        {{ series_of('bottom', 'origins') }} as series,
        if(origins.grain = 'month', bottom.month_start, bottom.period_start) as period_start,
        sum(bottom.units) as summed_units,
        sum(bottom.units) filter (where bottom.has_started) as started_units,
        sum(
            bottom.units - coalesce({{ planned_effects('bottom') }}, 0)
            + if(origins.by_skc, 0, coalesce(bottom.ended_units, 0))
        ) filter (where bottom.has_started) as unplanned_units
    from {{ ref('int_bottom_forecasts') }} as bottom
    inner join origins on bottom.origin = origins.base_origin
    group by all
),

compared as (
    select
        sums.*,
        origins.* exclude (level, origin),
        (fits.units - {{ planned_effects('fits') }}) * coalesce(begun.share_to_come, 1)
            as own_units,
        min(period_start) over (partition by level, origin) as first_period_start
    from sums
    inner join origins using (level, origin)
    inner join {{ ref('fit_combination') }} as fits using (level, origin, series, period_start)
    left join {{ ref('int_open_periods') }} as begun using (level, origin, series, period_start)
    where sums.unplanned_units > 0 and fits.history_periods >= if(origins.grain = 'week', 4, 3)
)

select
    compared.level,
    compared.origin,
    compared.series,
    compared.period_start,
    cast(compared.summed_units as double) as summed_units,
    cast(compared.started_units as double) as started_units,
    least(greatest(compared.own_units / compared.unplanned_units, 1 / 3), 3) - 1 as change,
    coalesce(priors.say, 0) as prior_say,
    -- Monthly models are blind to the month that has begun, so their say fades in three weeks.
    if(
        compared.is_base_grain,
        1,
        least(greatest(1 - (compared.seen_through + 1 - compared.first_period_start) / 21, 0), 1)
    ) as freshness
from compared
left join {{ ref('int_prior_says') }} as priors
    on
        compared.origin = priors.origin
        and compared.series = priors.subcategory
        and compared.is_base_grain
        and not compared.by_skc

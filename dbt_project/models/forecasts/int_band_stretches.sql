-- A row for each level, origin and span of horizons: the stretch of each side of the band that
-- would have held nine in ten of the earlier forecasts' outcomes, shrunk towards none.
with spans as (
    select
        level,
        origin,
        unnest(range({{ horizon_span('horizon') }} + 1)) as span
    from {{ ref('int_origins') }}
),

-- Other spans count too, a quarter as much for each step away.
pooled as (
    select
        level,
        origin,
        spans.span,
        misses.side,
        misses.stretch,
        sum(misses.forecasts * pow(0.25, abs(spans.span - misses.span))) as forecasts
    from spans inner join {{ ref('int_band_misses') }} as misses using (level, origin)
    group by all
),

held as (
    select
        *,
        sum(forecasts) over (one_side order by stretch) / sum(forecasts) over one_side as share
    from pooled
    window one_side as (partition by level, origin, span, side)
),

evidence as (
    select
        level,
        origin,
        -- The series of one period share their surprises, as the days of one week partly do.
        count(distinct outcomes.period_start) / if(origins.grain = 'day', 3, 1) as periods,
        periods / (periods + 12) as trust,
        -- Calm months say nothing of a season that has yet to be seen.
        if(settings.first_day > origin - 364 and origins.grain != 'day', 1, 0) as least_stretch
    from {{ ref('int_known_outcomes') }} as outcomes
    inner join {{ ref('int_origins') }} as origins using (level, origin)
    cross join {{ ref('int_settings') }} as settings
    group by level, origin, origins.grain, settings.first_day
),

stretches as (
    select
        level,
        origin,
        held.span,
        held.side,
        min(pow(greatest(held.stretch, evidence.least_stretch), evidence.trust)) as stretch
    from held inner join evidence using (level, origin)
    where held.share >= 0.9
    group by level, origin, held.span, held.side
)

select
    level,
    origin,
    span,
    min(stretch) filter (where side = 'below') as below,
    min(stretch) filter (where side = 'above') as above
from stretches
group by level, origin, span

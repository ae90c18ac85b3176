-- A row is one candidate's share of a level's own forecast at an origin. Only those that move the
-- published forecast are here.
with levels as (
    select
        level,
        origin,
        max(level_weight) as level_weight
    from {{ ref('fit_forecasts') }}
    group by level, origin
)

select
    level,
    origin,
    origins.is_live,
    weights.model,
    weights.weight,
    weights.basis,
    levels.level_weight as level_say
from {{ ref('fit_weights') }} as weights
inner join {{ ref('int_origins') }} as origins using (level, origin)
inner join levels using (level, origin)
where weights.weight > 0 and (levels.level_weight > 0 or origins.is_bottom or origins.grain = 'day')

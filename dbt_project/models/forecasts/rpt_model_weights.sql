-- A row is one candidate's share of a level's own forecast at an origin. Only those that move the
-- published forecast are here.
with origins as (
    select * from {{ ref('int_origins') }}
),

totals as (
    select
        origin as base_origin,
        sum(units) as units
    from {{ ref('int_bottom_forecasts') }}
    group by origin
),

upper_says as (
    select
        level,
        origin,
        {{ total('says.say * says.units') }} / nullif(totals.units, 0) as say
    from {{ ref('int_level_says') }} as says
    inner join origins using (level, origin)
    inner join totals using (base_origin)
    group by level, origin, totals.units
),

says as (
    select * from upper_says
    where say > 0
    union all
    select
        origins.level,
        origin,
        greatest(1 - coalesce({{ total('upper_says.say') }}, 0), 0) as say
    from origins left join upper_says using (origin)
    where origins.is_bottom
    group by origins.level, origin
)

select
    level,
    origin,
    origins.is_live,
    weights.model,
    weights.weight,
    weights.basis,
    round(says.say, 6) as level_say
from {{ ref('fit_weights') }} as weights
inner join origins using (level, origin)
left join says using (level, origin)
where weights.weight > 0 and (says.say is not null or origins.grain = 'day')

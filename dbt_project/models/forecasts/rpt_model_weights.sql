-- A row is one candidate's share of the combined forecast, at one level and origin.
select
    weights.level,
    weights.origin,
    origins.is_live,
    weights.model,
    weights.weight,
    weights.basis
from {{ ref('fit_weights') }} as weights
inner join {{ ref('int_origins') }} as origins using (level, origin)

-- A row is one candidate's share of the combined forecast, at one level and origin.
with weights as (
    select * from {{ ref('fit_weights') }}
    union all by name
    select * from {{ ref('fit_daily_weights') }}
),

origins as (
    select * from {{ ref('int_origins') }}
    union all by name
    select * from {{ ref('int_daily_origins') }}
)

select
    weights.level,
    weights.origin,
    origins.is_live,
    weights.model,
    weights.weight,
    weights.basis
from weights
inner join origins using (level, origin)

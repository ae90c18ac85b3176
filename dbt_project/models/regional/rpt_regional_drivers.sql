-- A row a model and driver: how much the driver moves that model's forecasts.
with effects as (
    select
        model,
        driver,
        elasticity,
        effect::decimal(38, 12) as effect
    from {{ ref('fit_regional_drivers') }}
)

select
    model,
    driver,
    rank() over (partition by model order by effect desc) as rank,
    effect::double / nullif(sum(effect) over (partition by model), 0)::double as importance,
    elasticity
from effects
order by model, rank, driver

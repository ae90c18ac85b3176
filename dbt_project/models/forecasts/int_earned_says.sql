-- A row for each level above the bottom and origin: how much more or less say than the prior its
-- own forecasts have earned at earlier origins. That is the least-squares step from the prior mix
-- towards them, shrunk as the candidates' weights are.
{% set products = {
    'pull': 'error * gap', 'gaps': 'gap * gap', 'errors': 'error * error', 'sizes': 'mixed * mixed'
} %}

with scored as (
    select
        level,
        outcomes.origin,
        period_start,
        views.started_units * views.change as gap,
        views.summed_units + views.prior_say * gap as mixed,
        outcomes.demand_units - mixed as error
    from {{ ref('int_level_views') }} as views
    inner join {{ ref('int_known_outcomes') }} as outcomes using (level, series, period_start)
    where views.origin < period_start
),

-- A count's variance grows with its size.
weighed as (
    select
        *,
        1 / (mixed + avg({{ exact('mixed') }}) over (partition by level, origin) + 1e-6) as weight
    from scored
),

evidence as (
    select
        level,
        origin,
        {%- for name, product in products.items() %}
            cast(sum(cast(weight * {{ product }} as decimal(38, 9))) as double) as {{ name }},
        {%- endfor %}
        8 / count(distinct period_start) + 30 / count(*) as penalty
    from weighed
    group by level, origin
)

select
    level,
    origin,
    least(greatest(pull / gaps, -1), 1) as best_step,
    -- What that step would have left, and never under 5% of the forecasts.
    greatest(errors - best_step * (2 * pull - best_step * gaps), 0) + 0.0025 * sizes as noise,
    round(pull / (gaps + penalty * noise), 6) as extra_say
from evidence
where gaps > 0

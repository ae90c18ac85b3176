-- A row an SKC: how it answers a discount, what that rests on, and what a unit fetches and costs.
with responses as (
    select
        skc,
        avg({{ exact('elasticity') }}) as elasticity,
        avg({{ exact('display_lift') }}) as display_lift,
        -- As odds, the stores' evidence adds up.
        sum({{ exact('own_evidence / (1.001 - own_evidence)') }}) as own_odds,
        max(all_evidence) as all_evidence
    from {{ ref('int_responses') }}
    where period_start is null
    group by skc
)

select
    skc,
    skcs.subcategory,
    greatest(responses.elasticity, 0) as elasticity,
    responses.display_lift,
    -- The estimate rests on sales if they at least halve the prior's variance.
    case
        when responses.own_odds >= 1 then 'own_sales'
        when responses.all_evidence >= 0.5 then 'other_products'
        else 'prior'
    end as rests_on,
    coalesce(usual.price, skcs.tag_price) as price,
    skcs.unit_cost
from responses
inner join {{ ref('dim_skc') }} as skcs using (skc)
inner join {{ ref('int_usual_prices') }} as usual using (skc)
inner join {{ ref('int_coverage') }} as coverage on usual.origin = coverage.as_of

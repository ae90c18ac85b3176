-- A row an SKC: how it answers a discount, what that rests on, and what a unit fetches and costs.
select
    skc,
    skcs.subcategory,
    greatest(responses.elasticity, 0) as elasticity,
    responses.display_lift,
    -- Where sales remove half of the prior's doubt, they have the greater say.
    case
        when responses.own_evidence >= 0.5 then 'own_sales'
        when responses.all_evidence >= 0.5 then 'other_products'
        else 'prior'
    end as rests_on,
    coalesce(usual.price, skcs.tag_price) as price,
    skcs.unit_cost
from {{ ref('fit_responses') }} as responses
inner join {{ ref('dim_skc') }} as skcs using (skc)
inner join {{ ref('int_usual_prices') }} as usual using (skc)
inner join {{ ref('int_settings') }} as settings on usual.origin = settings.as_of
where responses.period_start is null

-- An open quote with a price: what to offer, beside its own price and the surest one.
with offers as (
    select * from {{ ref('int_quote_offers') }}
),

curves as (
    select * from {{ ref('fct_quote_price_curves') }}
),

-- Without a response to price that can be trusted, a quote keeps its price, raised to the floor.
eligible as (
    select curves.*
    from curves
    inner join offers on curves.quote_id = offers.quote_id
    where if(
        offers.fallback is null,
        curves.is_allowed,
        curves.price = greatest(offers.own_price, offers.floor_price)
    )
),

recommended as (
    select * from eligible
    qualify row_number() over (partition by quote_id order by expected_value desc, price desc) = 1
),

-- The paper recommends the highest win rate, which is always at the lowest price.
surest as (
    select
        quote_id,
        min(price) as price,
        max(win_probability) as win_probability
    from curves
    where is_allowed
    group by quote_id
)

select
    offers.quote_id,
    recommended.price as recommended_price,
    recommended.discount as recommended_discount,
    recommended.win_probability,
    recommended.expected_value,
    if(offers.unit_cost is null, 'revenue', 'margin') as objective,
    coalesce(
        offers.fallback, if(recommended.price is null, 'floor_above_range', 'optimised')
    ) as basis,
    quoted.price as quoted_price,
    quoted.win_probability as quoted_win_probability,
    quoted.expected_value as quoted_expected_value,
    surest.price as highest_win_price,
    surest.win_probability as highest_win_probability,
    offers.floor_price
from offers
inner join curves as quoted on offers.quote_id = quoted.quote_id and quoted.is_quoted
left join recommended on offers.quote_id = recommended.quote_id
left join surest on offers.quote_id = surest.quote_id

-- A price for an open quote, with the chance of winning at it and what that is expected to earn.
with offers as (
    select * from {{ ref('int_quote_offers') }}
),

-- Twenty even steps over the discounts seen, the quote's own price, and the floor where it binds.
prices as (
    select
        offers.quote_id,
        (offers.lowest_price + (offers.highest_price - offers.lowest_price) * steps.step * 0.05)
        ::decimal(28, 6) as price
    from offers
    cross join range(21) as steps (step)
    where offers.lowest_price is not null
    union distinct
    select
        quote_id,
        own_price as price
    from offers
    union distinct
    select
        quote_id,
        floor_price as price
    from offers
    where floor_price > least(lowest_price, own_price)
),

-- The curve passes through the published probability at the quoted price. Like the models,
-- it goes flat beyond the discounts that were ever given.
curves as (
    select
        offers.*,
        prices.price,
        round(1 - prices.price / offers.reference_price, 6) as discount,
        offers.sensitivity * (
            least(greatest(discount, offers.minimum_discount), offers.maximum_discount)
            - least(
                greatest(offers.scored_discount, offers.minimum_discount), offers.maximum_discount
            )
        ) as log_odds_gained,
        (1 - offers.scored_probability) / offers.scored_probability as odds_against,
        round(1 / (1 + odds_against * exp(least(-log_odds_gained, 50))), 6) as win_probability
    from offers
    inner join prices on offers.quote_id = prices.quote_id
)

select
    quote_id,
    price,
    discount,
    win_probability,
    (win_probability * units * (price - coalesce(unit_cost, 0)))::decimal(38, 6) as expected_value,
    price = own_price as is_quoted,
    price >= floor_price
    and coalesce(price between lowest_price and highest_price, false) as is_allowed
from curves

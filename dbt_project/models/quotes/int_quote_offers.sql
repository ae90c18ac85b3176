-- An open quote with a price: its chance as it stands, its response to price, and its limits.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

discounts as (
    select * from {{ ref('int_quote_discounts') }}
),

published as (
    select * from {{ ref('int_quote_scores') }}
    where test = 'live' and model = 'published'
),

sensitivity as (
    select * from {{ ref('fit_quote_odds') }}
),

jump as (
    select * from {{ ref('int_quote_jump') }}
    where test = 'live'
),

settings as (
    select * from {{ ref('raw_settings') }}
),

-- The outer 1% are left out, so that one typo or one favour doesn't open up a range of prices.
overall as (
    select
        quantile_disc(discount, 0.01) as smallest,
        quantile_disc(discount, 0.5) as usual,
        quantile_disc(discount, 0.99) as largest,
        min(discount) as minimum,
        max(discount) as maximum
    from discounts
    where is_seen
),

by_category as (
    select
        category,
        quantile_disc(discount, 0.01) as smallest,
        quantile_disc(discount, 0.99) as largest
    from discounts
    where is_seen
    group by category
    having count(*) >= 50
)

select
    quotes.quote_id,
    discounts.reference_price,
    coalesce(quotes.quoted_price, discounts.reference_price)::decimal(28, 6) as own_price,
    quotes.unit_cost,
    coalesce(quotes.quoted_units, 1) as units,
    -- The models take a blank discount to be the usual one.
    coalesce(discounts.discount, overall.usual, 0) as scored_discount,
    overall.minimum as minimum_discount,
    overall.maximum as maximum_discount,
    published.win_probability::double as scored_probability,
    sensitivity.sensitivity,
    (discounts.reference_price * (1 - coalesce(by_category.largest, overall.largest)))
    ::decimal(28, 6) as lowest_price,
    (discounts.reference_price * (1 - coalesce(by_category.smallest, overall.smallest)))
    ::decimal(28, 6) as highest_price,
    greatest(
        settings.quote_price_floor * discounts.reference_price,
        quotes.unit_cost / (1 - settings.quote_minimum_margin)
    )::decimal(28, 6) as floor_price,
    if(jump.has_jump, 'discount_jump', sensitivity.fallback) as fallback
from quotes
inner join discounts on quotes.position = discounts.position
inner join published on quotes.position = published.position
inner join sensitivity on quotes.position = sensitivity.position
left join by_category on quotes.category = by_category.category
cross join overall
cross join jump
cross join settings

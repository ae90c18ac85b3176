-- A quote with a price to discount from, and whether it may teach the price model.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

jump as (
    select * from {{ ref('int_quote_jump') }}
    where test = 'live'
),

-- Where there are no list prices at all, what an SKU is usually quoted at stands in.
usual_prices as (
    select
        sku,
        median(quoted_price) as price
    from quotes
    where (select count(listed.list_price) from quotes as listed) = 0
    group by sku
),

referenced as (
    select
        quotes.*,
        coalesce(quotes.list_price, usual_prices.price) as reference_price,
        round(1 - quotes.quoted_price / reference_price, 6) as written_share_off,
        if(written_share_off between -1 and 0.95, written_share_off, null) as share_off
    from quotes
    left join usual_prices on quotes.sku = usual_prices.sku
    where reference_price is not null
)

select
    referenced.position,
    referenced.category,
    referenced.reference_price,
    referenced.share_off as discount,
    referenced.won is not null and referenced.share_off is not null as is_seen,
    -- Where the win rate jumps at the first discount, only discounted quotes teach the slope.
    is_seen and (not jump.has_jump or referenced.share_off > 0.001) as is_evidence
from referenced
cross join jump

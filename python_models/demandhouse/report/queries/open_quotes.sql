-- The open quotes most worth chasing.
select
    quotes.quote_id,
    quotes.account,
    quotes.quoted_price,
    quotes.win_probability,
    quotes.expected_revenue,
    prices.recommended_price
from marts.fct_quotes as quotes
left join marts.fct_quote_prices as prices on quotes.quote_id = prices.quote_id
where quotes.status = 'open'
order by quotes.chase_rank, quotes.quote_id
limit 10

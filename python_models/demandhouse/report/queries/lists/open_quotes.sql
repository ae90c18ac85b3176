-- Every open quote, the most worth chasing first. Each price has its own chance.
select
    quote_id, account, category, quote_date, quotes.quoted_price, quotes.win_probability,
    quotes.expected_revenue, prices.recommended_price, prices.win_probability as recommended_chance,
    coalesce(prices.basis, 'no_price') as basis
from fct_quotes as quotes left join fct_quote_prices as prices using (quote_id)
where quotes.status = 'open'
order by quotes.chase_rank, quote_id

-- A row for each of the hundred open quotes most worth chasing whose curve we would act on.
select
    quotes.quote_id,
    quotes.account,
    cast(prices.quoted_price as double) as quoted_price,
    cast(prices.recommended_price as double) as recommended_price,
    prices.objective,
    list(cut(cast(curves.price as double), 4) order by curves.price) as prices,
    list(cut(curves.win_probability, 4) order by curves.price) as probabilities,
    list(cut(cast(curves.expected_value as double), 2) order by curves.price) as expected_values
from fct_quote_price_curves as curves
inner join fct_quote_prices as prices on curves.quote_id = prices.quote_id
inner join fct_quotes as quotes on curves.quote_id = quotes.quote_id
where prices.basis = 'optimised'
group by
    quotes.quote_id,
    quotes.account,
    quotes.chase_rank,
    prices.quoted_price,
    prices.recommended_price,
    prices.objective
order by quotes.chase_rank, quotes.quote_id
limit 100

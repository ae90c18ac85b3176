-- A tenth of the probability scale for a model in a test: what it promised and what happened.
select
    test,
    model,
    least(floor(10 * win_probability) + 1, 10)::int as bin,
    count(*) as n,
    avg(win_probability) as mean_probability,
    avg(won::int) as win_rate
from {{ ref('int_quote_scores') }}
where won is not null
group by test, model, bin

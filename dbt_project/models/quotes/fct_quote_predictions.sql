-- A model's probability that a quote is won: out-of-fold if it is closed, live if it is open.
with scores as (
    select * from {{ ref('int_quote_scores') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
)

select
    quotes.quote_id,
    scores.model,
    scores.win_probability::double as win_probability,
    scores.predicted_won,
    scores.won,
    scores.fitted_model,
    scores.fallback
from scores
inner join quotes on scores.position = quotes.position
where scores.test != 'latest'

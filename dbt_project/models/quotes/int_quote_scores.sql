-- A model's probability for a quote in a test, and the same for `published`.
with fitted as (
    select * from {{ ref('fit_quote_scores') }}
),

rolling as (
    select * from {{ ref('fit_quote_rolling') }}
),

choices as (
    select * from {{ ref('int_quote_choices') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
),

waits as (
    select * from {{ ref('int_quote_waits') }}
),

chosen as (
    select * from rolling
    union all by name
    select fitted.* from fitted
    inner join choices on fitted.split = choices.split and fitted.model = choices.model
),

published as (
    select
        chosen.* exclude (win_probability),
        chosen.win_probability * coalesce(waits.odds_ratio, 1) as weight_of_winning,
        round(weight_of_winning / (weight_of_winning + 1 - chosen.win_probability), 6)
            as win_probability
    from chosen
    left join waits on chosen.position = waits.position
),

scores as (
    select
        *,
        model as shown_as
    from fitted
    union all by name
    select
        *,
        'published' as shown_as
    from published
)

select
    scores.position,
    scores.shown_as as model,
    scores.model as fitted_model,
    scores.win_probability::decimal(7, 6) as win_probability,
    quotes.won,
    scores.fallback,
    if(scores.split like 'fold%', 'out_of_fold', scores.split) as test,
    scores.win_probability >= scores.threshold as predicted_won
from scores
inner join quotes on scores.position = quotes.position

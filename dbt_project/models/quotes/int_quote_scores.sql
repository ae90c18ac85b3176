-- A model's probability for a quote in a test, and the same for the model chosen as `published`.
with fitted as (
    select * from {{ ref('fit_quote_scores') }}
),

rolling as (
    select * from {{ ref('fit_quote_rolling') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
),

out_of_fold as (
    select
        fitted.model,
        {{ log_loss('fitted.win_probability::decimal(7, 6)', 'quotes.won') }} as log_loss
    from fitted
    inner join quotes on fitted.position = quotes.position
    where fitted.split like 'fold%'
    group by fitted.model
),

-- A model that could not be fitted has no validation loss; if none could, the base rate stays.
candidates as (
    select distinct
        split,
        model,
        validation_log_loss
    from fitted
    anti join rolling using (split)
    where validation_log_loss is not null or model = 'base_rate'
),

-- Without rolling origins, a backtest chooses on its own validation quotes. Open quotes choose on
-- every fold, unless the folds saw discounts that open quotes are scored without.
choices as (
    select
        candidates.split,
        first(candidates.model order by if(
            candidates.split = 'live' and not jump.has_jump,
            out_of_fold.log_loss,
            candidates.validation_log_loss
        ), candidates.model) as model
    from candidates
    inner join {{ ref('int_quote_jump') }} as jump on jump.test = 'live'
    left join out_of_fold on candidates.model = out_of_fold.model
    group by candidates.split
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
        chosen.win_probability * coalesce(odds.wait_odds_ratio, 1) as weight_of_winning,
        round(weight_of_winning / (weight_of_winning + 1 - chosen.win_probability), 6)
            as win_probability
    from chosen
    left join {{ ref('fit_quote_odds') }} as odds on chosen.position = odds.position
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

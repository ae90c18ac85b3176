-- A model's probability for a quote in a test, and the same for `published`.
with scores as (
    select * from {{ ref('fit_quote_scores') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
),

judged as (
    select
        scores.split,
        scores.model,
        scores.position,
        scores.validation_log_loss,
        scores.fallback,
        quotes.won,
        if(scores.split like 'fold%', 'out_of_fold', scores.split) as test,
        scores.win_probability::decimal(7, 6) as win_probability,
        scores.win_probability >= scores.threshold as predicted_won
    from scores
    inner join quotes on scores.position = quotes.position
),

out_of_fold as (
    select
        model,
        {{ log_loss('win_probability', 'won') }} as log_loss
    from judged
    where test = 'out_of_fold'
    group by model
),

-- A model that could not be fitted has no validation loss; if none could, the base rate stays.
candidates as (
    select distinct
        split,
        model,
        validation_log_loss
    from judged
    where validation_log_loss is not null or model = 'base_rate'
),

-- A backtest may choose only on its own validation quotes. Open quotes can use every fold.
chosen as (
    select
        candidates.split,
        first(
            candidates.model
            order by
                if(candidates.split = 'live', out_of_fold.log_loss, candidates.validation_log_loss),
                candidates.model
        ) as model
    from candidates
    left join out_of_fold on candidates.model = out_of_fold.model
    group by candidates.split
)

select
    judged.test,
    judged.position,
    unnest(if(chosen.model = judged.model, [judged.model, 'published'], [judged.model])) as model,
    judged.model as fitted_model,
    judged.win_probability,
    judged.predicted_won,
    judged.won,
    judged.fallback
from judged
inner join chosen on judged.split = chosen.split

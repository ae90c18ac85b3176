-- A split that has no rolling tests, and the model that it publishes.
with scores as (
    select * from {{ ref('fit_quote_scores') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
),

jump as (
    select * from {{ ref('int_quote_jump') }}
    where test = 'live'
),

out_of_fold as (
    select
        scores.model,
        {{ log_loss('scores.win_probability::decimal(7, 6)', 'quotes.won') }} as log_loss
    from scores
    inner join quotes on scores.position = quotes.position
    where scores.split like 'fold%'
    group by scores.model
),

-- A model that could not be fitted has no validation loss; if none could, the base rate stays.
candidates as (
    select distinct
        split,
        model,
        validation_log_loss
    from scores
    where
        (validation_log_loss is not null or model = 'base_rate')
        and split not in (select rolling.split from {{ ref('fit_quote_rolling') }} as rolling)
),

-- A backtest may choose only on its own validation quotes. Open quotes can use every fold, unless
-- the folds saw discounts that they must do without.
losses as (
    select
        candidates.split,
        candidates.model,
        if(
            candidates.split = 'live' and not jump.has_jump,
            out_of_fold.log_loss,
            candidates.validation_log_loss
        ) as log_loss
    from candidates
    cross join jump
    left join out_of_fold on candidates.model = out_of_fold.model
)

select
    split,
    first(model order by log_loss, model) as model
from losses
group by split

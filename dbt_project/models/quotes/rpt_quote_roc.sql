-- A point on a model's ROC curve in a test: about one for each hundredth of the quotes.
with thresholds as (
    select * from {{ ref('int_quote_thresholds') }}
    where all_wins > 0 and all_losses > 0
),

points as (
    select
        test,
        model,
        min(win_probability)::double as threshold,
        max(losses_so_far / all_losses) as false_positive_rate,
        max(wins_so_far / all_wins) as true_positive_rate
    from thresholds
    group by test, model, ceil(100 * (wins_so_far + losses_so_far) / (all_wins + all_losses))
)

select
    test,
    model,
    threshold,
    false_positive_rate,
    true_positive_rate
from points
union all
select distinct
    test,
    model,
    null as threshold,
    0 as false_positive_rate,
    0 as true_positive_rate
from points

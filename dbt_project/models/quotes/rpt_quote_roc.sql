-- A point on a model's ROC curve in a test: about one for each hundredth of the quotes.
with tallies as (
    select
        test,
        model,
        win_probability,
        count(*) filter (where won) as wins,
        count(*) filter (where not won) as losses
    from {{ ref('int_quote_scores') }}
    where won is not null
    group by test, model, win_probability
),

thresholds as (
    select
        test,
        model,
        win_probability,
        sum(wins) over likelier as wins_so_far,
        sum(losses) over likelier as losses_so_far,
        sum(wins) over whole as all_wins,
        sum(losses) over whole as all_losses
    from tallies
    window
        whole as (partition by test, model),
        likelier as (partition by test, model order by win_probability desc)
),

points as (
    select
        test,
        model,
        min(win_probability)::double as threshold,
        max(losses_so_far / all_losses) as false_positive_rate,
        max(wins_so_far / all_wins) as true_positive_rate
    from thresholds
    where all_wins > 0 and all_losses > 0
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

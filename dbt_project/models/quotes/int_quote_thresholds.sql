-- A probability that a model gave in a test, with the outcomes at it and at or above it.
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
)

select
    test,
    model,
    win_probability,
    wins,
    losses,
    (sum(wins) over likelier)::bigint as wins_so_far,
    (sum(losses) over likelier)::bigint as losses_so_far,
    (sum(wins) over whole)::bigint as all_wins,
    (sum(losses) over whole)::bigint as all_losses
from tallies
window
    whole as (partition by test, model),
    likelier as (partition by test, model order by win_probability desc)

-- A row a daily level: cnn's yes-or-no answers beside always giving the commoner one.
with scored as (
    select * from {{ ref('fct_last_year_odds') }}
    where reached is not null
),

totals as (
    select
        level,
        avg(cast((probability >= 0.5) = reached as integer)) as accuracy,
        avg({{ exact('(probability - cast(reached as integer)) ** 2') }}) as brier_score,
        avg(cast(reached as integer)) as reached_share,
        count(*) as n
    from scored
    group by level
)

select
    level,
    accuracy,
    greatest(reached_share, 1 - reached_share) as commoner_answer_accuracy,
    brier_score,
    reached_share * (1 - reached_share) as constant_brier_score,
    reached_share,
    n
from totals
order by level

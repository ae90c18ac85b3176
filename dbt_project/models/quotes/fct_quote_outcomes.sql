-- A row for each closed quote that had a prediction while it was open, beside how it ended.
with history as (
    select * from {{ ref('fct_quote_history') }}
),

closed as (
    select * from {{ ref('int_quotes') }}
    where won is not null
),

build as (
    select * from {{ ref('rpt_build_info') }}
)

select
    closed.quote_id,
    history.forecast_id,
    history.built_at,
    history.win_probability,
    closed.won,
    pow(history.win_probability - closed.won::integer, 2) as brier
from history
inner join closed on history.quote_key = closed.quote_key
cross join build
qualify
    row_number() over (
        partition by closed.quote_id order by {{ last_in_earnest('history', 'build') }}
    ) = 1
order by closed.quote_id

-- A model in a test, scored on quotes that it never saw.
with scores as (
    select * from {{ ref('int_quote_scores') }}
),

bins as (
    select * from {{ ref('rpt_quote_calibration') }}
),

totals as (
    select
        test,
        model,
        count(*) as n,
        count(*) filter (where won) as wins,
        count(*) filter (where predicted_won) as calls,
        count(*) filter (where predicted_won and won) as hits,
        {{ log_loss('win_probability', 'won') }} as log_loss,
        avg((win_probability - won::int) * (win_probability - won::int)) as brier
    from scores
    where won is not null
    group by test, model
),

thresholds as (
    select
        test,
        model,
        count(*) filter (where won) as wins,
        count(*) filter (where not won) as losses,
        sum(wins) over (partition by test, model order by win_probability desc) as wins_so_far
    from scores
    where won is not null
    group by test, model, win_probability
),

-- The share of pairs of a win and a loss in which the win scores higher; a tie is half a pair.
areas as (
    select
        test,
        model,
        sum(losses * (2 * wins_so_far - wins)) / nullif(2 * sum(wins) * sum(losses), 0) as auc
    from thresholds
    group by test, model
),

calibration as (
    select
        test,
        model,
        sum(n * abs(win_rate - mean_probability) order by bin) / sum(n) as calibration_error
    from bins
    group by test, model
),

live as (
    select distinct fitted_model from scores
    where test = 'live' and model = 'published'
)

select
    totals.test,
    totals.model,
    totals.n,
    areas.auc,
    totals.log_loss,
    totals.brier,
    calibration.calibration_error,
    totals.hits / nullif(totals.calls, 0) as precision,
    totals.hits / nullif(totals.wins, 0) as recall,
    2 * totals.hits / nullif(totals.calls + totals.wins, 0) as f1,
    live.fitted_model is not null as is_live
from totals
inner join areas on totals.test = areas.test and totals.model = areas.model
inner join calibration on totals.test = calibration.test and totals.model = calibration.model
left join live on totals.model = live.fitted_model

-- Have the published forecasts done as well as the backtests promised? Null until actuals arrive.
with realised as (
    select
        level,
        sum(absolute_error) / nullif(sum(actual_units), 0) as wape
    from {{ ref('rpt_history_accuracy') }}
    group by level
)

select
    backtests.level,
    backtests.wape as backtest_wape,
    realised.wape as real_wape
from {{ ref('rpt_model_scores') }} as backtests
left join realised on backtests.level = realised.level
where backtests.model = 'published'
order by backtests.level

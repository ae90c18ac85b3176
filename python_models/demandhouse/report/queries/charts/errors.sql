-- A row for each level and model, best first, with its backtest error at each horizon.
with by_horizon as (
    select
        level,
        model,
        horizon,
        cut(sum(absolute_error) / nullif(sum(actual_units), 0), 4) as wape
    from rpt_forecast_accuracy
    where not is_live
    group by level, model, horizon
)

select
    scores.level,
    scores.model,
    scores.wape,
    scores.bias,
    scores.fallback_share,
    list(by_horizon.horizon order by by_horizon.horizon) as horizons,
    list(by_horizon.wape order by by_horizon.horizon) as wapes
from rpt_model_scores as scores inner join by_horizon using (level, model)
where scores.wape is not null
group by scores.level, scores.model, scores.wape, scores.bias, scores.fallback_share
order by scores.level, scores.fallback_share >= 0.5, scores.wape, scores.model

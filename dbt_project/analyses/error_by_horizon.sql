-- How does backtest error grow with the horizon? Ratios are pooled from totals, not averaged.
select
    level,
    horizon,
    sum(absolute_error) / nullif(sum(actual_units), 0) as wape,
    sum(forecast_units) / nullif(sum(actual_units), 0) - 1 as bias
from {{ ref('rpt_forecast_accuracy') }}
where model = 'published' and not is_live
group by level, horizon
order by level, horizon

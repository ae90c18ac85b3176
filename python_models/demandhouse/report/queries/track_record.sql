-- A row for each level whose earlier published forecasts now have actuals.
select
    level,
    max(forecasts) as forecasts,
    max(horizon) as last_horizon,
    sum(n) as n,
    weighted_avg(band_coverage, n) as coverage,
    sum(absolute_error) / nullif(sum(actual_units), 0) as wape,
    sum(forecast_units) / nullif(sum(actual_units), 0) - 1 as bias
from rpt_history_accuracy
group by level
order by level

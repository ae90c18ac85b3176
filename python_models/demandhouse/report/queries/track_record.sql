-- A row for each level whose earlier published forecasts now have actuals.
select
    level,
    max(forecasts) as forecasts,
    sum(absolute_error) / nullif(sum(actual_units), 0) as wape,
    sum(forecast_units) / nullif(sum(actual_units), 0) - 1 as bias
from marts.rpt_history_accuracy
group by level
order by level

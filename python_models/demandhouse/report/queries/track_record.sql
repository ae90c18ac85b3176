-- A row for each level whose earlier forecasts now have actuals. A period that had begun was partly
-- known, and would flatter them.
select
    level,
    count(distinct as_of) as forecasts,
    max(horizon) as last_horizon,
    count(*) as n,
    avg((actual_units between p10 and p90)::int) as coverage,
    sum(abs(units - actual_units)) / nullif(sum(actual_units), 0) as wape,
    sum(units) / nullif(sum(actual_units), 0) - 1 as bias
from fct_forecast_outcomes
where period_start > as_of
group by level
order by level

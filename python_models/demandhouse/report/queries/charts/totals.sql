-- A row for each week and month: all goods sold, and all that is forecast.
with forecasts as (
    select grain, period_start, sum(units) as units from outlook_periods group by all
)

select
    grain,
    period_start as start,
    cut(period_sales.units, 2) as sold,
    cut(forecasts.units, 2) as forecast
from period_sales full join forecasts using (grain, period_start)
order by grain, period_start

-- A row for each forecast month.
select
    month_start,
    sum(units) as units
from fct_forecast_subcategory_monthly
group by month_start
order by month_start

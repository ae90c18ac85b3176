-- A row for each of the first three forecast months.
select
    month_start,
    sum(units) as units
from marts.fct_forecast_subcategory_monthly
where horizon <= 3
group by month_start
order by month_start

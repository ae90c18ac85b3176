-- A row for each series that the report could draw and period forecast. SKCs go by week if they can.
create or replace temporary view series_forecasts as
select 'skc_weekly' as level, skc as series, week_start as period_start, *
from fct_forecast_skc_weekly
union all by name
select 'skc_monthly' as level, skc as series, month_start as period_start, *
from fct_forecast_skc_monthly
where not exists (select 1 from fct_forecast_skc_weekly)
union all by name
select subcategory as series, * from outlook_periods

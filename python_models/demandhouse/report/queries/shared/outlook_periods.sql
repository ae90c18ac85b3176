-- A row for each subcategory and week or month of the forecast.
create or replace temporary view outlook_periods as
select
    'week' as grain,
    'subcategory_weekly' as level,
    week_start as period_start,
    week_start + 6 as period_end,
    week_start - 364 as year_before,
    *
from fct_forecast_subcategory_weekly
union all by name
select
    'month' as grain,
    'subcategory_monthly' as level,
    month_start as period_start,
    last_day(month_start) as period_end,
    (month_start - interval 1 year)::date as year_before,
    *
from fct_forecast_subcategory_monthly

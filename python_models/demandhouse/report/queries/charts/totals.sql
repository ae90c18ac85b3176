-- A row for each week and month: all goods sold, and all that is forecast.
with amounts as (
    select 'week' as grain, week_start as period_start, units as sold
    from marts.fct_skc_weekly
    where is_complete and skc in (select skc from marts.dim_skc where is_goods)
    union all by name
    select 'month' as grain, month_start as period_start, units as sold
    from marts.fct_subcategory_monthly
    where is_complete
    union all by name
    select 'week' as grain, week_start as period_start, units as forecast
    from marts.fct_forecast_subcategory_weekly
    union all by name
    select 'month' as grain, month_start as period_start, units as forecast
    from marts.fct_forecast_subcategory_monthly
)

select
    grain,
    period_start as start,
    round(sum(sold), 1) as sold,
    round(sum(forecast), 1) as forecast
from amounts
group by grain, period_start
order by grain, period_start

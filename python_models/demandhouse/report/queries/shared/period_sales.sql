-- A row for each week and month that the sales cover whole: all goods together.
create or replace temporary view period_sales as
select 'week' as grain, week_start as period_start, sum(units) as units, sum(demand_units) as demand
from fct_skc_weekly
where is_complete and skc in (select skc from dim_skc where is_goods)
group by week_start
union all
select 'month', month_start, sum(units), sum(demand_units)
from fct_subcategory_monthly
where is_complete
group by month_start

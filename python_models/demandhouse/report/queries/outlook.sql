-- One row, or none without a forecast: the total, by weeks where there are weeks.
with periods as (
    select
        'week' as grain,
        week_start as period_start,
        week_start + 6 as period_end,
        week_start - 364 as year_before,
        units,
        sold_units
    from marts.fct_forecast_subcategory_weekly
    union all
    select
        'month' as grain,
        month_start as period_start,
        last_day(month_start) as period_end,
        month_start - interval 1 year as year_before,
        units,
        sold_units
    from marts.fct_forecast_subcategory_monthly
),

sold as (
    select
        'week' as grain,
        week_start as period_start,
        sum(units) as units
    from marts.fct_skc_weekly
    where is_complete and skc in (select skc from marts.dim_skc where is_goods)
    group by week_start
    union all
    select
        'month' as grain,
        month_start as period_start,
        sum(units) as units
    from marts.fct_subcategory_monthly
    where is_complete
    group by month_start
),

totals as (
    select
        grain,
        period_start,
        period_end,
        year_before,
        sum(units) as units,
        sum(sold_units) as sold_units
    from periods
    group by all
)

select
    totals.grain,
    count(*) as periods,
    min(totals.period_start) as first_day,
    max(totals.period_end) as last_day,
    sum(totals.units) as units,
    sum(totals.sold_units) as sold_units,
    case
        when count(sold.units) = count(*) then sum(totals.units) / nullif(sum(sold.units), 0) - 1
    end as change_on_last_year
from totals
left join sold on totals.grain = sold.grain and totals.year_before = sold.period_start
group by totals.grain
order by totals.grain desc
limit 1

-- The total by weeks, where there are weeks, and by months; each with the backtests of such totals.
with totals as (
    select
        grain,
        level,
        count(distinct period_start) as periods,
        min(period_start) as first_day,
        max(period_end) as last_day,
        sum(units) as units,
        sum(sold_units) as sold_units,
        sum(new_skc_units) as unlisted_units
    from outlook_periods
    group by grain, level
),

unlaunched as (
    select grain, sum(units) as units
    from (
        select 'week' as grain, skc, units, as_of from fct_forecast_skc_weekly
        union all
        select 'month', skc, units, as_of from fct_forecast_skc_monthly
    ) as forecasts
    inner join dim_skc using (skc)
    where coalesce(first_sale_date > as_of, true)
    group by grain
),

-- Only the backtests whose actuals reach furthest are like today's total.
backtests as (
    select
        level,
        count(distinct period_start) as periods,
        sum(units) filter (where model = 'published') as published,
        sum(units) filter (where model = 'naive') as naive,
        sum(actual_units) filter (where model = 'published') as actual
    from fct_model_forecasts
    where
        level in ('subcategory_weekly', 'subcategory_monthly') and model in ('published', 'naive')
        and not is_live and actual_units is not null
    group by level, origin
    qualify periods = max(periods) over (partition by level)
),

scores as (
    select
        level,
        max(periods) as tested_periods,
        count(*) as origins,
        sum(abs(published - actual)) / sum(actual) as wape,
        sum(abs(naive - actual)) / sum(actual) as naive_wape,
        wape < naive_wape as beats_naive
    from backtests
    group by level
    having sum(actual) > 0
)

select
    totals.*,
    coalesce(totals.unlisted_units, 0) + coalesce(unlaunched.units, 0) as unlaunched_units,
    scores.* exclude (level)
from totals
left join unlaunched using (grain)
left join scores using (level)
order by grain desc

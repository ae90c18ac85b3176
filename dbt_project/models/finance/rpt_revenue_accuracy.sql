-- A row for the whole business and for its subcategories, at each horizon and over all of them: how
-- monthly revenue's backtests did, beside repeating the last month.
with actuals as (
    select
        subcategory,
        month_start,
        sum(revenue) as revenue
    from {{ ref('int_monthly_money') }}
    group by subcategory, month_start
),

origins as (
    select
        *,
        cast(date_trunc('month', seen_through + 1) - interval 1 month as date) as last_month
    from {{ ref('int_origins') }}
    where grain = 'month' and not by_skc and not is_live
),

months as (
    select distinct
        origin,
        origins.last_month,
        forecasts.month_start,
        forecasts.horizon
    from {{ ref('int_revenue_forecasts') }} as forecasts
    inner join origins using (origin)
    inner join {{ ref('int_periods') }} as periods
        on forecasts.month_start = periods.period_start and periods.grain = 'month'
    where periods.is_complete and forecasts.revenue is not null
),

-- Each of the three may have subcategories that the others lack.
figures as (
    select
        months.*,
        forecasts.subcategory,
        forecasts.revenue as forecast
    from months
    inner join {{ ref('int_revenue_forecasts') }} as forecasts using (origin, month_start)
    union all by name
    select
        months.*,
        actuals.subcategory,
        actuals.revenue as actual
    from months inner join actuals using (month_start)
    union all by name
    select
        months.*,
        actuals.subcategory,
        actuals.revenue as naive
    from months inner join actuals on months.last_month = actuals.month_start
),

compared as (
    select
        if(grouping(subcategory) = 0, 'subcategory', 'total') as level,
        origin,
        horizon,
        coalesce(sum(forecast), 0) as forecast,
        coalesce(sum(actual), 0) as actual,
        coalesce(sum(naive), 0) as naive
    from figures
    group by grouping sets ((origin, horizon, subcategory), (origin, horizon))
)

select
    level,
    horizon,
    sum(abs(forecast - actual)) / nullif(sum(abs(actual)), 0) as wape,
    sum(abs(naive - actual)) / nullif(sum(abs(actual)), 0) as naive_wape,
    sum(forecast) / nullif(sum(actual), 0) - 1 as bias,
    cast(count(distinct origin) as integer) as backtests,
    cast(count(*) as integer) as n
from compared
group by grouping sets ((level, horizon), (level))
order by level asc, horizon asc nulls first

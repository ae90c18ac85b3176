-- A row for each forecast month. The revenue still to come is as uncertain as its units.
with ahead as (
    select
        origin as as_of,
        month_start,
        sum(revenue) as revenue
    from {{ ref('int_revenue_forecasts') }}
    group by origin, month_start
),

taken as (
    select
        month_start,
        sum(revenue) as revenue
    from {{ ref('int_monthly_money') }}
    where is_seen
    group by month_start
),

totals as (
    select * rename (period_start as month_start) from {{ ref('int_total_forecasts') }}
    where grain = 'month'
),

priced as (
    select
        totals.*,
        -- Null only where neither part has a price.
        coalesce(taken.revenue, 0 * ahead.revenue) as taken,
        coalesce(ahead.revenue / nullif(totals.units - totals.sold_units, 0), 0) as price
    from totals
    left join ahead using (as_of, month_start)
    left join taken using (month_start)
)

select
    month_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    as_of,
    model_units,
    cast(round(taken + price * (units - sold_units), 2) as decimal(38, 6)) as revenue,
    cast(round(taken + price * (p10 - sold_units), 2) as decimal(38, 6)) as revenue_p10,
    cast(round(taken + price * (p50 - sold_units), 2) as decimal(38, 6)) as revenue_p50,
    cast(round(taken + price * (p90 - sold_units), 2) as decimal(38, 6)) as revenue_p90
from priced
order by month_start

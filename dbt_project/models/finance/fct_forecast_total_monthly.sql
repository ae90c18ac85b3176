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
    select
        * rename (period_start as month_start),
        units - sold_units as to_come
    from {{ ref('int_total_forecasts') }}
    where grain = 'month'
)

select
    month_start,
    totals.horizon,
    totals.units,
    totals.p10,
    totals.p50,
    totals.p90,
    totals.sold_units,
    as_of,
    totals.model_units,
    {%- for amount in ['units', 'p10', 'p50', 'p90'] %}
        cast(round(list_sum([
            taken.revenue,
            ahead.revenue * coalesce(({{ amount }} - sold_units) / nullif(to_come, 0), 1)
        ]), 2) as decimal(38, 6)) as revenue{{ '_' ~ amount if not loop.first }}{{ ',' if not loop.last }}
    {%- endfor %}
from totals
left join ahead using (as_of, month_start)
left join taken using (month_start)
order by month_start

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
    {%- for name, units in [
        ('revenue', 'units'), ('revenue_p10', 'p10'), ('revenue_p50', 'p50'), ('revenue_p90', 'p90')
    ] %}
        cast(round(list_sum([
            taken.revenue,
            ahead.revenue * coalesce(({{ units }} - sold_units) / nullif(units - sold_units, 0), 1)
        ]), 2) as decimal(38, 6)) as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
from totals
left join ahead using (as_of, month_start)
left join taken using (month_start)
order by month_start

-- A row for each month and subcategory of goods: actuals up to as_of, and the plan after it.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

actuals as (
    select * from {{ ref('int_monthly_money') }}
    where is_seen
),

ahead as (
    select forecasts.* from {{ ref('int_revenue_forecasts') }} as forecasts
    inner join coverage on forecasts.origin = coverage.as_of
),

months as (
    select
        month_start,
        subcategory,
        ahead.horizon,
        actuals.units as actual_units,
        actuals.revenue as actual_revenue,
        {%- for amount in ['units', 'revenue', 'costed_revenue', 'cost'] %}
            list_sum([actuals.{{ amount }}, ahead.{{ amount }}]) as {{ amount }},
        {%- endfor %}
        budget.budget_revenue,
        budget.is_budget_shared
    from actuals
    full outer join ahead using (month_start, subcategory)
    full outer join {{ ref('int_budget') }} as budget using (month_start, subcategory)
),

-- A month that the sales cover only in part is nothing to compare with.
last_year as (
    select
        actuals.subcategory,
        cast(actuals.month_start + interval 1 year as date) as month_start,
        actuals.units,
        actuals.revenue
    from actuals
    inner join {{ ref('int_periods') }} as periods
        on actuals.month_start = periods.period_start and periods.grain = 'month'
    where
        periods.is_complete
        and actuals.month_start + interval 1 year <= (select max(months.month_start) from months)
)

select
    month_start,
    subcategory,
    cast(months.units as double) as units,
    cast(round(months.revenue, 2) as decimal(38, 6)) as revenue,
    cast(round(months.costed_revenue - months.cost, 2) as decimal(38, 6)) as margin,
    coalesce(coalesce(months.costed_revenue, 0) != months.revenue, false) as is_margin_partial,
    cast(round(months.costed_revenue, 2) as decimal(38, 6)) as costed_revenue,
    cast(months.budget_revenue as decimal(38, 6)) as budget_revenue,
    months.is_budget_shared,
    cast(last_year.units as double) as last_year_units,
    cast(last_year.revenue as decimal(38, 6)) as last_year_revenue,
    cast(case
        when months.horizon is null then null
        when purchases.lacks_cost then round(purchases.purchase_cost, 2)
        else round(coalesce(purchases.purchase_cost, 0), 2)
    end as decimal(38, 6)) as purchase_cost,
    months.horizon is not null and coalesce(purchases.lacks_cost, false)
        as is_purchase_cost_partial,
    cast(if(months.horizon is null, null, round(purchases.on_order_cost, 2)) as decimal(38, 6))
        as on_order_cost,
    cast(months.actual_units as double) as actual_units,
    cast(months.actual_revenue as decimal(38, 6)) as actual_revenue,
    months.horizon,
    coverage.as_of
from months
full outer join last_year using (month_start, subcategory)
left join {{ ref('int_purchase_costs') }} as purchases using (month_start, subcategory)
cross join coverage
order by month_start, subcategory

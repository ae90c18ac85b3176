-- A row for each store, SKC, week or month, and day on which part of its figures became known.
-- Demand is what sold, less reversed orders, plus what stock-outs lost.
with slices as (
    select * from {{ ref('int_sales_slices') }}
    union all by name
    select * from {{ ref('int_lost_sales') }}
),

by_grain as (
    select
        *,
        unnest(['week', 'month']) as grain,
        unnest([week_start, month_start]) as period_start,
        unnest([week_unit_days, month_unit_days]) as unit_days
    from slices
),

totals as (
    select
        grain,
        period_start,
        store,
        skc,
        known_on,
        coalesce(sum(units), 0) as units,
        coalesce(sum(returned_units), 0) as returned_units,
        coalesce(sum(reversed_units), 0) as reversed_units,
        coalesce(sum(lost_units), 0) as lost_units,
        coalesce(sum(stockout_days), 0) as stockout_days,
        coalesce(sum(orders), 0) as orders,
        coalesce(sum(squared_units), 0) as squared_units,
        -- Units times days into the period: whether they sold early or late in it.
        coalesce(sum(unit_days), 0) as unit_days,
        sum(revenue) as revenue,
        sum(gross_revenue) as gross_revenue,
        sum(priced_units) as priced_units
    from by_grain
    where period_start is not null
    group by grain, period_start, store, skc, known_on
)

select
    *,
    units - reversed_units + lost_units as demand_units
from totals

-- A row for each place and SKU, with the inputs for simulating its demand. Day 0 is the order date.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

demand as (
    select
        place,
        skc,
        list(
            [
                demand.first_day - basis.order_date, demand.last_day + 1 - basis.order_date,
                demand.units, demand.level_deviation, demand.noise_deviation
            ] order by demand.last_day
        ) as periods,
        flatten(list(demand.day_units order by demand.last_day)) as day_units,
        max(demand.common_share) as common_share
    from {{ ref('int_order_demand') }} as demand cross join basis
    group by place, skc
),

deliveries as (
    select
        place,
        sku,
        list([day, cast(units as double)] order by day, units) as deliveries,
        sum(units) filter (where day = 0 and is_firm) as due_today
    from {{ ref('int_deliveries') }}
    group by place, sku
),

-- On the days around an adjustment, the plan stands in for the forecast.
adjusted_days as (
    select
        items.place,
        items.sku,
        days.day - basis.order_date as day,
        sum(cast(days.units * if(days.sku is null, items.size_share, 1) as decimal(28, 9)))
            as units,
        coalesce(sum(days.units - days.sure_units) / nullif(sum(days.model_units), 0), 0) as stretch
    from {{ ref('int_adjusted_days') }} as days
    inner join {{ ref('int_stock_places') }} using (store)
    inner join {{ ref('int_order_items') }} as items using (place, skc)
    inner join basis on days.day >= basis.order_date
    where days.sku is null or items.sku in (days.sku, skc)
    group by all
),

adjusted as (
    select
        place,
        sku,
        list([day, cast(units as double), stretch] order by day) as days
    from adjusted_days
    group by place, sku
),

-- Some of the last days' sales have yet to come back.
recent_sales as (
    select
        places.place,
        sales.skc,
        {{ period_end('sales.sale_date', 'coverage.sales_grain') }} as sale_end,
        (sales.units - sales.reversed_units)
        * least((sale_end - basis.seen_through + raw.return_days) / (sale_end - sale_date + 1), 1)
            as units
    from {{ ref('fct_sales') }} as sales
    inner join {{ ref('int_stock_places') }} as places using (store)
    cross join basis
    cross join {{ ref('int_coverage') }} as coverage
    cross join {{ ref('raw_settings') }} as raw
    where sale_end between basis.seen_through - raw.return_days + 1 and basis.seen_through
),

lately as (
    select
        place,
        skc,
        {{ total('units') }} as units
    from recent_sales
    group by place, skc
)

select
    skc,
    sku,
    place as store,
    lines.warehouse,
    lines.is_warehouse,
    lines.obstacle is null as may_buy,
    lines.has_forecast and lines.is_stopped is not true as is_trading,
    cast(lines.shelf_units as double) as stock,
    cast(lines.owed_units as double) as owed,
    cast(coalesce(deliveries.due_today, 0) as double) as due_today,
    coalesce(deliveries.deliveries, []) as deliveries,
    coalesce(demand.periods, []) as periods,
    coalesce(adjusted.days, []) as adjusted_days,
    coalesce(demand.day_units, []) as day_units,
    basis.first_week,
    basis.order_date - basis.first_week as days_gone,
    least(lines.end_date, if(lines.is_warehouse, null, lines.close_date), basis.order_date + 36500)
    + 1 - basis.order_date as selling_days,
    least(lines.end_date + 1, lines.replaced_on, basis.order_date + 36500) - basis.order_date
        as buying_days,
    lines.size_share,
    lines.size_error,
    lines.return_rate,
    lines.return_rate * lines.size_share * coalesce(lately.units, 0) as returns_due,
    lines.lead_days,
    lines.lead_time_spread,
    lines.transfer_days,
    cast(lines.unit_step as double) as unit_step,
    lines.pack_size,
    lines.minimum_order,
    lines.skc_minimum_order,
    lines.service_level,
    if(lines.is_by_cost, lines.holding_cost, null) as holding_cost,
    if(lines.is_by_cost, lines.shortage_cost, null) as shortage_cost,
    -- The share of a wrong level that an SKC's stores have in common.
    coalesce(demand.common_share, 0) as common_share
from {{ ref('int_order_lines') }} as lines
left join demand using (place, skc)
left join deliveries using (place, sku)
left join adjusted using (place, sku)
left join lately using (place, skc)
cross join basis

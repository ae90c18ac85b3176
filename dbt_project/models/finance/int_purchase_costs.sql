-- A row for each subcategory and month: the cost of what arrives in it, from orders yet to be
-- placed and from those that are open. Where stock is not known, all that sells has to be bought.
with lines as (
    select * from {{ ref('fct_replenishment') }}
),

demand as (
    select
        place,
        skc,
        {{ total('units') }} + 1e-6 as units
    from {{ ref('int_order_demand') }}
    group by place, skc
),

uncounted as (
    select
        lines.*,
        {{ exact('demand.units * items.size_share') }} as weight,
        weight / nullif(sum(weight) over (partition by lines.skc), 0) as share
    from lines
    inner join {{ ref('int_order_items') }} as items
        on lines.store = items.place and lines.sku = items.sku
    inner join demand on lines.store = demand.place and lines.skc = demand.skc
    qualify lines.status in ('missing_stock', 'stale_stock')
),

arrivals as (
    select
        lines.subcategory,
        lines.unit_cost,
        weeks.week_start
        + cast(((lines.arrival_date - weeks.week_start) % 7 + 7) % 7 as integer) as day,
        weeks.purchased_units as units,
        false as is_placed
    from {{ ref('fct_stock_projection') }} as weeks inner join lines using (store, sku)
    where weeks.purchased_units > 0
    union all
    select
        lines.subcategory,
        lines.unit_cost,
        lines.order_date + deliveries.day as day,
        deliveries.units,
        true as is_placed
    from {{ ref('int_deliveries') }} as deliveries
    inner join lines on deliveries.place = lines.store and deliveries.sku = lines.sku
    where lines.supplied_by is null
    union all
    select
        lines.subcategory,
        lines.unit_cost,
        months.month_start as day,
        (months.units - months.sold_units) * lines.share as units,
        false as is_placed
    from {{ ref('fct_forecast_skc_monthly') }} as months inner join uncounted as lines using (skc)
)

select
    subcategory,
    cast(date_trunc('month', day) as date) as month_start,
    sum({{ exact('units * unit_cost') }}) filter (where not is_placed) as purchase_cost,
    sum({{ exact('units * unit_cost') }}) filter (where is_placed) as on_order_cost,
    bool_or(unit_cost is null and units > 0 and not is_placed) as lacks_cost
from arrivals
group by subcategory, month_start

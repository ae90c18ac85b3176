-- A row for each place and SKU: its stock and terms, and any reason that nothing is bought for it.
with routes as (
    select * from {{ ref('int_supply_routes') }}
),

stock as (
    select * from {{ ref('int_stock_positions') }}
),

families as (
    select * from {{ ref('int_families') }} semi join {{ ref('int_order_basis') }} using (origin)
),

counted_places as (
    select
        place,
        max(taken_on) as taken_on
    from stock
    where not is_stale
    group by place
),

receipts as (
    select
        place,
        sku,
        sum(placed.units) as ever,
        sum(placed.units) filter (where placed.day > counted_places.taken_on) as since_the_count
    from {{ ref('int_placed_orders') }} as placed left join counted_places using (place)
    where not placed.is_open
    group by place, sku
),

lines as (
    select
        items.* exclude (has_forecast, is_starting),
        routes.* exclude (place),
        terms.* exclude (skc, sku),
        stock.* exclude (place, sku, taken_on),
        families.replaced_on,
        clearances.clearing_since,
        -- Backorders count as demand. An overflow warehouse has that of the one that it backs up.
        coalesce(stock.owed_units > 0, false) as is_owing,
        items.has_forecast or is_owing as has_own_demand,
        has_own_demand or routes.is_warehouse
        and bool_or(has_own_demand) over (partition by items.sku, routes.warehouse) as has_forecast,
        coalesce(habits.return_rate, 0) as return_rate,
        if(habits.is_by_the_piece is not false, 1, 0.01) as unit_step,
        -- With no count, a SKU that has yet to launch holds only what it has received. So does
        -- a SKU that its warehouse's fresh count leaves out.
        items.is_starting or bool_and(items.is_starting) over (partition by items.sku) as is_new,
        stock.on_hand is null and (
            is_new or routes.is_warehouse and routes.place in (select place from counted_places)
        ) as has_none,
        coalesce(if(is_new, receipts.ever, receipts.since_the_count), 0) as uncounted_receipts
    from {{ ref('int_order_items') }} as items
    inner join routes using (place)
    inner join {{ ref('int_order_terms') }} as terms using (skc, sku)
    left join stock using (place, sku)
    left join receipts using (place, sku)
    left join {{ ref('int_skc_habits') }} as habits using (skc)
    left join families using (skc)
    left join {{ ref('int_clearances') }} as clearances using (place, skc)
)

select
    lines.* exclude (
        pack_size, stop_status, has_none, shelf_units, owed_units, balance, received_since_count
    ),
    if(lines.has_none, lines.uncounted_receipts, lines.received_since_count)
        as received_since_count,
    coalesce(lines.pack_size, lines.unit_step) as pack_size,
    case
        when not lines.is_stocked then null
        when lines.has_none then lines.uncounted_receipts
        when not lines.is_stale then lines.shelf_units
    end as shelf_units,
    if(lines.is_stocked and not lines.is_stale, lines.owed_units, 0) as owed_units,
    basis.order_date + lines.lead_days + if(lines.warehouse is null, 0, lines.transfer_days)
        as on_sale_date,
    lines.stop_status != 'retired' and not lines.is_warehouse as is_stopped,
    case
        when not lines.is_stocked then 'not_stocked'
        when lines.discontinued then 'discontinued'
        when is_stopped then lines.stop_status
        when lines.on_hand is null and lines.has_none is not true then 'missing_stock'
        when lines.is_stale then 'stale_stock'
        when lines.stop_status = 'retired' and not lines.is_warehouse and not lines.is_owing
            then 'retired'
        when not lines.has_forecast then 'no_forecast'
        when lines.replaced_on <= on_sale_date then 'replaced'
        when lines.end_date < on_sale_date then 'ending'
        when lines.close_date < on_sale_date + settings.review_days and not lines.is_warehouse
            then 'store_closing'
        when lines.clearing_since is not null then 'clearing'
    end as obstacle
from lines
cross join {{ ref('int_order_basis') }} as basis
cross join {{ ref('raw_settings') }} as settings

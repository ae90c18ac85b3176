-- A row for each place and SKU with a forecast or a stock count: what to order, or why not.
with on_order as (
    select
        place,
        sku,
        {{ total('units') }} as units
    from {{ ref('int_deliveries') }}
    group by place, sku
),

-- Rounded here, so that the figures as shown add up to the order.
terms as (
    select
        lines.* exclude (service_level, shelf_units, owed_units),
        needs.* exclude (place, sku, demand_units, lost_units, returned_units, due_units),
        cast(lines.shelf_units as double) as shelf_units,
        cast(lines.owed_units as double) as owed_units,
        coalesce(on_order.units, 0) as on_order,
        purchases.can_wait,
        coalesce(purchases.is_over_a_year and purchases.order_units > 0, false) as is_over_a_year,
        bool_or(lines.is_buyer and lines.shelf_units is null)
            over (partition by sku, lines.warehouse) as is_warehouse_unknown,
        cast(coalesce(purchases.order_units, 0) as double) as order_units,
        cast(coalesce(purchases.rounding_units, 0) as double) as rounding_units,
        round(needs.demand_units, 2) as demand_units,
        round(needs.lost_units, 2) as lost_units,
        round(needs.returned_units, 2) as returned_units,
        round(needs.due_units, 2) as due_units,
        round(lines.shelf_units + round(needs.due_units, 2) - lines.owed_units, 6)
            as stock_position,
        round(
            needs.needed_units + coalesce(stock_position, 0) + needs.pooled_units
            + needs.transfer_units, 6
        ) as order_up_to,
        if(stock_position is null, null, greatest(0 - needs.needed_units, 0)) as spare_units
    from {{ ref('int_order_lines') }} as lines
    inner join {{ ref('fit_needs') }} as needs using (place, sku)
    left join {{ ref('int_purchases') }} as purchases using (place, sku)
    left join on_order using (place, sku)
),

decided as (
    select
        *,
        case
            when order_units > 0 then 'order'
            when transfer_units > 0 then 'transfer'
            when obstacle is not null then obstacle
            when needed_units <= 0 then 'enough_stock'
            when can_wait then 'not_worth_ordering'
            else 'awaiting_stock'
        end as status,
        if(is_warehouse_unknown, 'no fresh stock count', 'none to send') as lack,
        -- Stock that this order's own cover needs is never overstock.
        greatest(least(coalesce(excess_units, 0), spare_units + on_order - due_units), 0)
            as overstock
    from terms
)

select
    place as store,
    skc,
    name,
    subcategory,
    supplier,
    status,
    case if(status = 'order' and needed_units <= 0, 'share', status)
        when 'order' then 'Stock would not last from this order''s arrival to the next one''s.'
        when 'share' then 'It takes a share of the supplier''s minimum or pack.'
        when 'transfer' then format('It is topped up from {}.', warehouse)
        when 'awaiting_stock' then format('It needs more, and {} has {}.', warehouse, lack)
        when 'not_worth_ordering'
            then 'The supplier''s minimum or pack would cost more to hold than it saves.'
        when 'not_stocked' then 'The product file says that it is not stocked.'
        when 'clearing' then format('It has been selling below cost since {}.', clearing_since)
        when 'discontinued' then 'The product is discontinued.'
        when 'ending' then format('An order would arrive after its end_date, {}.', end_date)
        when 'replaced' then format('Its successor launches on {}.', replaced_on)
        when 'store_closing' then format('The store closes after {}.', close_date)
        when 'store_closed' then format('The store is closed from {}.', stopped_on)
        when 'missing_export' then format('The store''s sales are missing from {} on.', stopped_on)
        when 'retired' then format('Out of stock since {}, so it counts as retired.', stopped_on)
        when 'missing_stock' then 'Stock is missing: no count on or before as_of.'
        when 'stale_stock' then format('Stock is stale: last counted on {}.', counted_on)
        when 'no_forecast' then 'It has not sold here, so it has no forecast.'
        else 'Stock on hand and on order is enough.'
    end || if(is_over_a_year, ' The minimum or pack buys over a year''s demand.', '') as reason,
    order_units,
    cast(order_units * unit_cost as decimal(38, 6)) as order_cost,
    cast(on_hand as double) as on_hand,
    if(on_hand is null and on_order = 0, null, on_order) as on_order,
    counted_on as stock_date,
    cast(sold_since_count as double) as sold_since_count,
    stock_position,
    if(has_forecast, demand_units, null) as demand_units,
    if(has_forecast, round(order_up_to - demand_units + lost_units + returned_units, 6), null)
        as safety_stock,
    if(has_forecast, order_up_to, null) as order_up_to,
    round(shelf_days / 7, 6) as weeks_of_cover,
    basis.order_date + stockout_day as stockout_date,
    round(stockout_probability, 6) as stockout_probability,
    round(short_units, 6) as short_units,
    if(stock_position is null, null, round(overstock, 6)) as overstock_units,
    coalesce(classes.abc_class, 'C') as abc_class,
    coalesce(classes.xyz_class, 'Z') as xyz_class,
    decided.lead_time_days,
    pack_size,
    minimum_order,
    unit_cost,
    settings.review_days,
    round(decided.service_level, 4) as service_level,
    is_beyond_horizon,
    basis.as_of,
    sku,
    size,
    is_warehouse,
    nullif(warehouse, place) as supplied_by,
    basis.order_date,
    basis.order_date + if(is_buyer, lead_days, decided.transfer_days) as arrival_date,
    if(is_buyer, basis.order_date + asked_days, null) as due_date,
    basis.order_date + cover_days - 1 as covered_through,
    lead_time_spread,
    cast(received_since_count as double) as received_since_count,
    shelf_units,
    due_units,
    lost_units,
    returned_units,
    pooled_units,
    transfer_units,
    spare_units,
    round(needed_units + spare_units + rounding_units - order_units, 6) as unfilled_units,
    rounding_units,
    if(stock_position is null, null, round(greatest(overstock - greatest(excess_on_hand, 0), 0), 6))
        as overstock_on_order,
    owed_units,
    skc_minimum_order,
    is_over_a_year
from decided
left join {{ ref('int_skc_classes') }} as classes using (skc)
cross join {{ ref('raw_settings') }} as settings
cross join {{ ref('int_order_basis') }} as basis
order by store, skc, sku

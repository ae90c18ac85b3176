-- A row for each store and SKC with a weekly forecast or a stock count: what to order, or why not.
with settings as (
    select
        raw.*,
        basis.as_of as today
    from {{ ref('raw_settings') }} as raw cross join {{ ref('int_order_basis') }} as basis
),

plans as (
    select
        windows.*,
        levels.* exclude (store, skc)
    from {{ ref('int_order_windows') }} as windows
    inner join {{ ref('fit_order_levels') }} as levels using (store, skc)
),

lines as (
    select
        coalesce(plans.store, stock.store) as store,
        coalesce(plans.skc, stock.skc) as skc,
        plans.* exclude (store, skc, stock_position),  -- noqa: RF02
        stock.* exclude (store, skc)
    from plans full outer join {{ ref('int_stock_positions') }} as stock using (store, skc)
),

-- Reasons to order nothing that hold at as_of: for a whole store, or for one of its SKCs.
stopped as (
    select
        spells.store,
        spells.skc,
        spells.reason,
        spells.first_day
    from {{ ref('int_availability') }} as spells
    inner join {{ ref('int_order_basis') }} as basis using (origin)
    where
        spells.reason in ('export missing', 'closed for good', 'retired')
        and spells.first_day <= basis.seen_through + 1
        and spells.last_day >= basis.seen_through
),

store_stops as (
    select * from stopped
    where skc is null
    qualify row_number() over (partition by store order by first_day desc) = 1
),

-- In a total, an SKC is retired once it is in every store that sold it.
skc_stops as (
    select
        coalesce(basis.only_store, pairs.store) as store,
        pairs.skc,
        min(stopped.reason) as reason,
        max(stopped.first_day) as first_day
    from {{ ref('int_store_skcs') }} as pairs
    inner join {{ ref('int_order_basis') }} as basis using (origin)
    left join stopped on pairs.store = stopped.store and pairs.skc = stopped.skc
    group by all
    having count(stopped.reason) = count(*)
),

decided as (
    select
        lines.*,
        skcs.name,
        coalesce(skcs.subcategory, 'unknown') as subcategory,
        skcs.supplier,
        skcs.unit_cost,
        terms.lead_time_days,
        terms.pack_size as pack,
        terms.minimum_order,
        coalesce(store_stops.first_day, skc_stops.first_day) as stopped_on,
        case
            when skcs.discontinued then 'discontinued'
            when store_stops.reason = 'closed for good' then 'store_closed'
            when store_stops.reason = 'export missing' then 'missing_export'
            when lines.on_hand is null then 'missing_stock'
            when lines.is_stale then 'stale_stock'
            when skc_stops.reason = 'retired' then 'retired'
            when lines.order_up_to is null then 'no_forecast'
            when lines.order_up_to > lines.stock_position then 'order'
            else 'enough_stock'
        end as status,
        case
            when status = 'order'
                then greatest(lines.order_up_to - lines.stock_position, terms.minimum_order)
            else 0
        end as needed_units,
        -- Rounded first, so that 0.9 in packs of 0.3 is three packs.
        round(ceil(round(needed_units / pack, 6)) * pack, 6) as order_units
    from lines
    left join {{ ref('dim_skc') }} as skcs on lines.skc = skcs.skc
    inner join {{ ref('int_order_terms') }} as terms on lines.skc = terms.skc
    left join store_stops on lines.store = store_stops.store
    left join skc_stops on lines.store = skc_stops.store and lines.skc = skc_stops.skc
)

select
    decided.store,
    decided.skc,
    decided.name,
    decided.subcategory,
    decided.supplier,
    decided.status,
    case decided.status
        when 'discontinued' then 'The product is discontinued.'
        when 'store_closed' then format('The store is closed from {}.', decided.stopped_on)
        when 'missing_export'
            then format('The store''s sales are missing from {} on.', decided.stopped_on)
        when 'retired'
            then format('Out of stock since {}, so it counts as retired.', decided.stopped_on)
        when 'missing_stock' then 'Stock is missing: no count on or before as_of.'
        when 'stale_stock' then format('Stock is stale: last counted on {}.', decided.counted_on)
        when 'no_forecast' then 'It has not sold here, so it has no forecast.'
        when 'order' then 'Stock on hand and on order is below the order-up-to level.'
        else 'Stock on hand and on order is enough.'
    end as reason,
    decided.order_units,
    cast(decided.order_units * decided.unit_cost as decimal(38, 6)) as order_cost,
    cast(decided.on_hand as double) as on_hand,
    cast(decided.on_order as double) as on_order,
    decided.counted_on as stock_date,
    cast(decided.sold_since_count as double) as sold_since_count,
    cast(decided.stock_position as double) as stock_position,
    cast(decided.demand_units as double) as demand_units,
    case
        when decided.order_up_to is not null
            then round(greatest(decided.order_up_to - decided.demand_units, 0), 6)
    end as safety_stock,
    decided.order_up_to,
    round(decided.shelf_days / 7, 6) as weeks_of_cover,
    decided.stockout_date,
    decided.stockout_probability,
    decided.short_units,
    case
        when not decided.is_stale
            then round(greatest(
                decided.stock_position
                - greatest(decided.overstock_demand_units, decided.order_up_to, 0), 0
            ), 6)
    end as overstock_units,
    coalesce(classes.abc_class, 'C') as abc_class,
    coalesce(classes.xyz_class, 'Z') as xyz_class,
    decided.lead_time_days,
    decided.pack as pack_size,
    decided.minimum_order,
    decided.unit_cost,
    settings.review_days,
    settings.service_level,
    coalesce(decided.is_beyond_horizon, false) as is_beyond_horizon,
    settings.today as as_of
from decided
left join {{ ref('int_skc_classes') }} as classes on decided.skc = classes.skc
cross join settings
order by decided.store, decided.skc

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

decided as (
    select
        lines.*,
        skcs.name,
        coalesce(skcs.subcategory, 'unknown') as subcategory,
        skcs.supplier,
        skcs.unit_cost,
        case when skcs.lead_time_days >= 0 then skcs.lead_time_days else settings.lead_time_days end
            as lead_time_days,
        case when skcs.pack_size > 0 then skcs.pack_size else 1 end as pack,
        greatest(skcs.minimum_order, 0) as minimum_order,
        case
            when skcs.discontinued then 'discontinued'
            when lines.on_hand is null then 'missing_stock'
            when lines.is_stale then 'stale_stock'
            when lines.order_up_to is null then 'no_forecast'
            when lines.order_up_to > lines.stock_position then 'order'
            else 'enough_stock'
        end as status,
        case
            when status = 'order'
                then greatest(lines.order_up_to - lines.stock_position, skcs.minimum_order)
            else 0
        end as needed_units,
        -- Rounded first, so that 0.9 in packs of 0.3 is three packs.
        round(ceil(round(needed_units / pack, 6)) * pack, 6) as order_units
    from lines
    left join {{ ref('dim_skc') }} as skcs on lines.skc = skcs.skc
    cross join settings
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
    case
        when decided.position_days < 365
            then settings.today + cast(floor(decided.position_days) as integer) + 1
    end as stockout_date,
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

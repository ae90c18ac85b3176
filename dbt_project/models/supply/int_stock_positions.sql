-- A row for each store and SKC with a stock count up to as_of: the latest, less later sales.
with basis as (
    select
        basis.*,
        basis.as_of - settings.stock_max_age_days as fresh_from
    from {{ ref('int_order_basis') }} as basis cross join {{ ref('raw_settings') }} as settings
),

counts as (
    select
        stock.store as counted_store,
        coalesce(basis.only_store, stock.store) as store,
        stock.skc,
        {{ period_end('stock.stock_date', 'stock.grain') }} as counted_on,
        counted_on < basis.fresh_from as is_stale,
        stock.on_hand,
        stock.on_order
    from {{ ref('stg_inventory') }} as stock cross join basis
    where counted_on <= basis.as_of and stock.on_hand is not null
    qualify counted_on = max(counted_on) over (partition by stock.store, stock.skc)
),

-- In a total, a store that has stopped reporting an SKC is taken to have none.
totals as (
    select
        store,
        skc,
        is_stale,
        max(counted_on) as counted_on,
        sum(on_hand) as on_hand,
        coalesce(sum(on_order), 0) as on_order
    from counts
    group by store, skc, is_stale
    qualify is_stale = min(is_stale) over (partition by store, skc)
),

recent_sales as (
    select
        coalesce(basis.only_store, sales.store) as store,
        sales.skc,
        sales.sale_date,
        sales.units
    from {{ ref('stg_sales') }} as sales
    inner join basis on sales.sale_date between basis.fresh_from and basis.seen_through
    where not coalesce(sales.reversed_on <= basis.as_of, false)
),

sold as (
    select
        totals.store,
        totals.skc,
        sum(recent_sales.units) as units
    from totals inner join recent_sales using (store, skc)
    where not totals.is_stale and recent_sales.sale_date > totals.counted_on
    group by totals.store, totals.skc
)

select
    totals.*,
    coalesce(sold.units, 0) as sold_since_count,
    -- Negative stock is a booking error, not a debt to customers.
    greatest(totals.on_hand - sold_since_count, 0) as shelf_units,
    greatest(greatest(totals.on_hand, 0) + totals.on_order - sold_since_count, 0) as stock_position
from totals left join sold using (store, skc)

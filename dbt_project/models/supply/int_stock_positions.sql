-- A row for each store and SKC with a stock count up to as_of: the latest, less later sales.
with basis as (
    select
        basis.*,
        basis.as_of - settings.stock_max_age_days as fresh_from
    from {{ ref('int_order_basis') }} as basis cross join {{ ref('raw_settings') }} as settings
),

settings as (
    select * from {{ ref('int_settings') }}
),

listed as (
    select
        {{ stock_place('stock.store', 'stock.stock_date') }} as place,
        stock.store,
        stock.skc,
        {{ period_end('stock.stock_date', 'stock.grain') }} as counted_on,
        stock.on_hand,
        stock.on_order
    from {{ ref('stg_inventory') }} as stock cross join settings
    where counted_on <= settings.as_of and stock.on_hand is not null
    qualify counted_on = max(counted_on) over (partition by stock.store, stock.skc)
),

last_sales as (
    select
        {{ stock_place('sales.store', 'sales.sale_date') }} as place,
        sales.skc,
        max(sales.sale_date) as last_sold
    from {{ ref('fct_sales') }} as sales cross join settings
    where sales.units > 0 and sales.sale_date <= settings.seen_through
    group by place, sales.skc
),

forecast as (
    select
        {{ stock_place('pairs.store', 'settings.as_of') }} as place,
        pairs.skc
    from {{ ref('int_store_skcs') }} as pairs inner join settings on pairs.origin = settings.as_of
),

-- Left out of the counts, and neither sold nor listed since. Each later count says so again.
sold_out as (
    select distinct
        place,
        place as store,
        skc,
        omitted.latest_count as counted_on,
        0 as on_hand
    from {{ ref('int_omitted_counts') }} as omitted
    left join last_sales using (place, skc)
    where
        omitted.counted_on <= omitted.latest_count
        and coalesce(last_sales.last_sold <= omitted.counted_on, true)
        and not exists (
            select 1 from listed
            where
                listed.place = omitted.place
                and listed.skc = omitted.skc
                and listed.counted_on > omitted.counted_on
        )
        and place in (select listed.place from listed)
        and (place, skc) in (select (forecast.place, forecast.skc) from forecast)
),

latest as (
    select * from listed anti join sold_out using (place, skc)
    union all by name
    select * from sold_out
),

counts as (
    select
        latest.* replace (coalesce(basis.only_store, latest.store) as store),
        latest.counted_on < basis.fresh_from as is_stale
    from latest cross join basis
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

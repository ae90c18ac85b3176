-- A row for each place, SKU and part of a purchase order that is open or has been received, or of
-- stock in transit. One for no known place goes to the warehouse or the stores that buy, and one
-- for no size to its SKC's sizes. Each has its share by demand, in whole units where the order is.
with items as (
    select * from {{ ref('int_order_items') }}
),

basis as (
    select * from {{ ref('int_order_basis') }}
),

last_counts as (
    select
        store,
        skc,
        max(counted_on) as counted_on
    from {{ ref('int_stock_counts') }}
    group by grouping sets ((store, skc), (skc))
),

transit_counts as (
    select
        if(lines.is_on_its_way, null, lines.store) as store,
        lines.skc,
        coalesce(lines.sku, lines.skc) as sku,
        cast(lines.in_transit as double) as units,
        {{ period_end('lines.count_date', 'lines.grain') }} as counted_on,
        -- Stock in transit arrives with the next top-up. Where the journey is shorter than a
        -- review, that is the one sent on the morning after the count.
        least(counted_on + 1, basis.order_date) as morning,
        greatest(
            morning + coalesce(routes.transfer_days, settings.transfer_days) % settings.review_days,
            basis.order_date
        ) as day
    from {{ ref('stg_stock_lines') }} as lines
    inner join basis on lines.count_date <= basis.counted_through
    left join {{ ref('int_supply_routes') }} as routes on lines.store = routes.place
    cross join {{ ref('raw_settings') }} as settings
    where lines.in_transit is not null and counted_on >= basis.fresh_from
    qualify rank() over (
        partition by lines.store, lines.skc, lines.sku
        order by lines.stock_date desc, lines.stock_time desc
    ) = 1
),

parts as (
    select
        store,
        skc,
        sku,
        open_units as units,
        expected_date as day,
        not is_late as is_firm,
        true as is_open,
        true as is_purchase
    from {{ ref('fct_purchase_orders') }}
    union all by name
    select
        receipts.store,
        receipts.skc,
        receipts.sku,
        cast(receipt['units'] as double) as units,
        least(receipt['day'], basis.order_date) as day,
        receipts.received_date is not null as is_firm,
        false as is_open,
        true as is_purchase
    from {{ ref('stg_purchase_orders') }} as receipts
    cross join unnest(receipts.receipts) as listed (receipt)
    cross join basis
    where
        receipt['units'] != 0
        and (
            receipt['day'] <= basis.received_through
            or not (is_firm or receipts.is_presumed or basis.is_backtest)
        )
    union all by name
    -- Stock in transit has arrived if a later count of the SKC no longer lists it.
    select
        transit_counts.* exclude (counted_on, morning),
        false as is_firm,
        true as is_open,
        false as is_purchase
    from transit_counts
    left join last_counts
        on
            transit_counts.skc = last_counts.skc
            and transit_counts.store is not distinct from last_counts.store
    where units > 0 and coalesce(last_counts.counted_on <= transit_counts.counted_on, true)
),

numbered as (
    select
        parts.*,
        places.place,
        row_number() over () as part
    from parts left join {{ ref('int_stock_places') }} as places using (store)
),

matched as (
    select
        numbered.* exclude (store, place, sku),
        items.place,
        items.sku,
        cast((items.served_units + 0.001) * items.size_share + 0.000001 as decimal(28, 9)) as weight
    from numbered inner join items using (skc)
    where
        coalesce(numbered.place = items.place, items.is_buyer)
        and (numbered.sku in (items.sku, skc) or items.sku = skc)
),

running as (
    select
        *,
        sum(weight) over (partition by part order by place, sku)
        / sum(weight) over (partition by part) as share,
        if(units % 1 = 0, round(units * share), units * share) as so_far
    from matched
)

select
    place,
    sku,
    day,
    is_firm,
    is_open,
    is_purchase,
    {{ exact('so_far - lag(so_far, 1, 0) over (partition by part order by place, sku)') }} as units
from running

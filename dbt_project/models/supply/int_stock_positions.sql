-- A row for each place and SKU with a stock count: the latest, brought forward to the order's day.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

items as (
    select * from {{ ref('int_order_items') }}
),

places as (
    select * from {{ ref('int_stock_places') }}
),

totals as (
    select * from {{ ref('int_sku_counts') }}
),

fresh as (
    select * from totals inner join items using (place, sku)
    where not totals.is_stale
),

-- A week's or month's row counts for its days after the count.
sold as (
    select
        fresh.place,
        fresh.sku,
        {{ period_end('sales.sale_date', 'sales.grain') }} as sale_end,
        sales.units * least((sale_end - fresh.counted_on) / (sale_end - sales.sale_date + 1), 1)
            as units
    from {{ ref('stg_sales') }} as sales
    inner join basis on sales.sale_date between basis.fresh_from - 31 and basis.seen_through
    inner join places using (store)
    inner join fresh on places.place = fresh.place and sales.skc = fresh.skc
    where
        fresh.sku in (sales.sku, sales.skc)
        and sale_end > fresh.counted_on
        and coalesce(sales.reversed_on > basis.as_of, true)
),

-- The forecast stands in for the days that the sales have yet to show.
unseen as (
    select
        place,
        fresh.sku,
        greatest(fresh.counted_on + 1 - demand.first_day, 0) + 1 as from_day,
        list_sum(demand.day_units[from_day:basis.order_date - demand.first_day])
        / nullif(list_sum(demand.day_units), 0) * demand.units * fresh.size_share as units
    from {{ ref('int_order_demand') }} as demand
    inner join basis on demand.first_day < basis.order_date
    inner join fresh using (place, skc)
),

gone as (
    select
        place,
        sku,
        sum({{ exact('units') }}) as units
    from (
        select * from sold
        union all by name
        select * from unseen
    ) as since_the_count
    group by place, sku
),

orders as (
    select
        place,
        sku,
        -- An early receipt with no date is in last night's count, if that is large enough.
        sum(placed.units) filter (
            where not placed.is_open and placed.day > fresh.taken_on and (
                placed.is_firm or fresh.counted_on < basis.as_of or placed.units > fresh.on_hand
            )
        ) as received,
        -- True if the ledger has an open order, or a receipt that the count cannot have held.
        bool_or(
            placed.is_open
            or placed.units > 0 and placed.day > if(placed.is_firm, counted_on - 1, taken_on)
        ) as is_listed
    from {{ ref('int_placed_orders') }} as placed
    inner join fresh using (place, sku)
    cross join basis
    where placed.is_purchase
    group by place, sku
)

select
    totals.* exclude (listed_on_order, owed),
    coalesce(gone.units, 0) as sold_since_count,
    coalesce(orders.received, 0) as received_since_count,
    -- Receipts go first to the customers who are waiting.
    greatest(totals.owed - greatest(received_since_count, 0), 0) as owed_units,
    greatest(totals.on_hand, 0) + received_since_count - (totals.owed - owed_units)
    - sold_since_count as balance,
    greatest(balance, 0) as shelf_units,
    -- The count's on_order is used only where the ledger lists nothing. Sales beyond the counted
    -- stock must have come out of it.
    if(orders.is_listed, 0, greatest(totals.listed_on_order + least(balance, 0), 0))
        as undated_units
from totals
left join gone using (place, sku)
left join orders using (place, sku)

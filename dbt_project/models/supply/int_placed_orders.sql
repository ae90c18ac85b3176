-- A row for each place, SKU and part of a purchase order that is open, or has been received. One
-- for no known place goes to the warehouse or the stores that buy, and one for no size to its
-- SKC's sizes. Each has its share by demand, in whole units where the order is.
with items as (
    select * from {{ ref('int_order_items') }}
),

parts as (
    select
        store,
        skc,
        sku,
        open_units as units,
        expected_date as day,
        not is_late as is_firm,
        true as is_open
    from {{ ref('fct_purchase_orders') }}
    union all by name
    select
        receipts.store,
        receipts.skc,
        receipts.sku,
        cast(receipts.received_units as double) as units,
        receipts.received_date as day,
        false as is_open
    from {{ ref('stg_purchase_orders') }} as receipts
    cross join {{ ref('int_order_basis') }} as basis
    where
        receipts.received_units > 0
        and coalesce(receipts.received_date <= basis.received_through, true)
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
    {{ exact('so_far - lag(so_far, 1, 0) over (partition by part order by place, sku)') }} as units
from running

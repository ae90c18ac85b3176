-- A row for each place, SKU and delivery to come, in days from the order date. Stock on order with
-- no date is taken to arrive in equal parts, a review apart. Where the journey is shorter than a
-- review, it is taken to have been ordered today.
with undated as (
    select
        stock.place,
        stock.sku,
        stock.undated_units,
        settings.review_days,
        if(items.is_buyer, terms.lead_days, routes.transfer_days) as journey,
        greatest(journey // settings.review_days, 1) as reviews,
        unnest(range(1, reviews + 1)) as reviews_ago
    from {{ ref('int_stock_positions') }} as stock
    inner join {{ ref('int_order_items') }} as items using (place, sku)
    inner join {{ ref('int_supply_routes') }} as routes using (place)
    inner join {{ ref('int_order_terms') }} as terms using (sku)
    cross join {{ ref('raw_settings') }} as settings
    where stock.undated_units > 0
),

running as (
    select
        *,
        round(undated_units * reviews_ago / reviews, 0) as whole_units,
        if(undated_units % 1 = 0, whole_units, undated_units * reviews_ago / reviews) as so_far
    from undated
)

select
    place,
    sku,
    cast(if(journey < review_days, journey, journey - reviews_ago * review_days) as integer) as day,
    {{ exact('so_far - lag(so_far, 1, 0) over (partition by place, sku order by reviews_ago)') }}
        as units,
    false as is_firm
from running
union all by name
select
    placed.place,
    placed.sku,
    cast(placed.day - basis.order_date as integer) as day,
    placed.units,
    placed.is_firm
from {{ ref('int_placed_orders') }} as placed cross join {{ ref('int_order_basis') }} as basis
where placed.is_open and placed.units > 0

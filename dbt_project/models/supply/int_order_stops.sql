-- A row for each place and SKC that is forecast: when it starts and stops trading, and why.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

-- Those that hold at as_of: for a whole store, or for one of its SKCs.
stopped as (
    select
        intervals.store,
        intervals.skc,
        intervals.reason,
        intervals.order_status,
        intervals.first_day
    from {{ ref('int_availability') }} as intervals
    inner join basis using (origin)
    where
        intervals.order_status is not null
        and intervals.first_day <= basis.seen_through + 1
        and intervals.last_day >= basis.seen_through
),

pairs as (
    select
        places.place,
        pairs.skc,
        stores.close_date,
        pairs.start_date > basis.seen_through
        or skcs.launch_date is not null and skcs.first_sale_date is null
        and skcs.launch_date > basis.seen_through - 28 as is_starting,
        stopped.reason,
        stopped.order_status,
        stopped.first_day
    from {{ ref('int_store_skcs') }} as pairs
    inner join basis using (origin)
    inner join {{ ref('int_stores') }} as stores using (origin, store)
    inner join {{ ref('int_skcs') }} as skcs using (origin, skc)
    inner join {{ ref('int_stock_places') }} as places using (store)
    left join stopped on pairs.store = stopped.store and coalesce(pairs.skc = stopped.skc, true)
    qualify row_number() over (
        partition by pairs.store, pairs.skc
        order by stopped.skc is null desc, stopped.first_day desc
    ) = 1
)

-- A total stops once all its stores have.
select
    place,
    skc,
    bool_and(coalesce(is_starting, false)) as is_starting,
    if(count(close_date) = count(*), max(close_date), null) as close_date,
    if(count(reason) = count(*), arg_max(order_status, (first_day, reason)), null) as stop_status,
    max(first_day) as stopped_on
from pairs
group by place, skc

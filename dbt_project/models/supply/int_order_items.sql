-- A row for each place and SKU that has a forecast or a stock count, or whose stores do: its
-- share of demand, and when it starts and stops trading.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

routes as (
    select * from {{ ref('int_supply_routes') }}
),

forecast as (
    select
        place,
        skc,
        sum({{ exact('units') }}) as units
    from {{ ref('int_order_demand') }}
    group by place, skc
),

counted as (
    select distinct
        places.place,
        counts.skc
    from {{ ref('int_stock_counts') }} as counts
    inner join {{ ref('int_stock_places') }} as places
        on counts.store = places.store or (counts.store = 'all' and places.is_in_total)
),

supplying as (
    select
        routes.warehouse as place,
        forecast.skc,
        sum(forecast.units) as units
    from forecast inner join routes using (place)
    where routes.warehouse is not null
    group by routes.warehouse, forecast.skc
),

-- The intervals off sale that hold at as_of, for a whole store or for one of its SKCs.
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
),

-- A place that holds several stores' stock stops once all of them have.
stops as (
    select
        place,
        skc,
        bool_and(coalesce(is_starting, false)) as is_starting,
        if(count(close_date) = count(*), max(close_date), null) as close_date,
        if(count(reason) = count(*), arg_max(order_status, (first_day, reason)), null)
            as stop_status,
        max(first_day) as stopped_on
    from pairs
    group by place, skc
)

select
    place,
    skc,
    terms.sku,
    if(terms.size is null, 1, curves.of_forecast) as size_share,
    if(terms.size is null, 0, curves.relative_error) as size_error,
    forecast.skc is not null or supplying.skc is not null as has_forecast,
    coalesce(routes.warehouse = place, true) as is_buyer,
    coalesce(supplying.units, forecast.units, 0) as served_units,
    stops.* exclude (place, skc)
from forecast
full outer join counted using (place, skc)
full outer join supplying using (place, skc)
inner join routes using (place)
inner join {{ ref('int_order_terms') }} as terms using (skc)
left join stops using (place, skc)
left join {{ ref('fit_size_curves') }} as curves on terms.sku = curves.sku

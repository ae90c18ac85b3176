-- A row for each place and SKU that has a forecast or a stock count, or whose stores do.
with routes as (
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
)

select
    place,
    skc,
    terms.sku,
    if(terms.size is null, 1, curves.of_forecast) as size_share,
    if(terms.size is null, 0, curves.relative_error) as size_error,
    forecast.skc is not null or supplying.skc is not null as has_forecast,
    coalesce(routes.warehouse = place, true) as is_buyer,
    coalesce(supplying.units, forecast.units, 0) as served_units
from forecast
full outer join counted using (place, skc)
full outer join supplying using (place, skc)
inner join routes using (place)
inner join {{ ref('int_order_terms') }} as terms using (skc)
left join {{ ref('fit_size_curves') }} as curves on terms.sku = curves.sku

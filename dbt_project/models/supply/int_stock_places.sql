-- A row for each store and warehouse: the place whose stock it is planned with. That is its own,
-- unless stock is counted only in total or only where nothing sells. A web shop with no stock of
-- its own sells from the warehouse, or else from the total.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

counted as (
    select
        stock.store,
        sum(stock.on_hand) as units
    from {{ ref('stg_inventory') }} as stock cross join coverage
    where
        stock.on_hand is not null
        and (stock.stock_date <= coverage.as_of or coverage.as_of >= coverage.last_day)
    group by stock.store
),

channels as (
    select distinct store from {{ ref('stg_sales') }}
    where is_channel_store
),

locations as (
    select
        store,
        stores.kind,
        stores.first_row_date is not null as has_sold,
        counted.units,
        counted.store is not null as is_counted,
        channels.store is not null and not is_counted as needs_stock
    from {{ ref('dim_store') }} as stores
    full outer join counted using (store)
    left join channels using (store)
),

chain as (
    select
        arg_max(store, (units, store)) filter (where kind = 'warehouse' and is_counted)
            as main_warehouse,
        bool_or(is_counted and store != 'all' and (has_sold or kind = 'store')) as counts_stores,
        bool_or(is_counted)
        and (not counts_stores or bool_or(needs_stock) and main_warehouse is null) as is_in_total,
        -- Stock that is counted in total takes the store's name, if only one store has sold.
        if(count_if(has_sold) = 1, min(store) filter (where has_sold), 'all') as total_name
    from locations
)

select
    locations.store,
    case
        when chain.is_in_total then chain.total_name
        when locations.needs_stock then coalesce(chain.main_warehouse, locations.store)
        else locations.store
    end as place,
    coalesce(chain.is_in_total, false) as is_in_total,
    locations.kind = 'warehouse' and not chain.is_in_total as is_warehouse,
    locations.units as counted_units
from locations cross join chain

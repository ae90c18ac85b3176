-- One row, or none without weekly forecasts: which forecast orders rest on. It is each store's,
-- unless stock is counted only in total or only where nothing sells, or a web shop with none of
-- its own sells from the stores'.
with settings as (
    select * from {{ ref('int_settings') }}
),

counted as (
    select distinct stock.store
    from {{ ref('stg_inventory') }} as stock
    inner join settings on stock.stock_date <= settings.as_of
    where stock.on_hand is not null
),

outlets as (
    select
        sales.store,
        sales.is_channel_store
    from {{ ref('stg_sales') }} as sales
    inner join settings on sales.sale_date <= settings.as_of
    union
    select
        store,
        false as is_channel_store
    from {{ ref('stg_stores') }}
),

sellers as (
    select
        outlets.*,
        counted.store is not null as is_counted
    from outlets left join counted using (store)
),

stock as (
    select
        not exists (select 1 from counted)
        or bool_or(is_counted and store != 'all')
        and not bool_or(is_channel_store and not is_counted) as is_by_store
    from sellers
)

select
    settings.as_of,
    settings.seen_through,
    origins.level,
    origins.origin,
    -- Stock that is planned in total goes under 'all', or under the name of the only store.
    case
        when origins.by_store then null
        when not origins.is_bottom then 'all'
        else (
            select min(stores.store) from {{ ref('int_stores') }} as stores
            where stores.origin = origins.origin
        )
    end as only_store
from {{ ref('int_origins') }} as origins cross join settings cross join stock
where
    origins.is_live
    and origins.grain = 'week'
    and origins.by_skc
    and if(stock.is_by_store, origins.is_bottom, not origins.by_store)

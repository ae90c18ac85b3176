-- A row for each store in the store file or the sales, and each warehouse.
with settings as (
    select * from {{ ref('int_settings') }}
),

listed as (
    select * from {{ ref('stg_stores') }}
),

supplied as (
    select * from listed
    where store != supplied_by
),

selling as (
    select
        store,
        min(sale_date) as first_row_date
    from {{ ref('stg_sales') }}
    group by store
),

-- Unless the sales name their stores, nothing says which places sell.
holding as (
    select distinct stock.store
    from {{ ref('stg_inventory') }} as stock cross join settings
    where stock.store != 'all' and settings.stock_by_store_from is not null
),

stores as (
    select
        *,
        case
            when store in (select supplied_by from supplied) then 'warehouse'
            when listed.kind is not null then listed.kind
            when holding.store is null or selling.store is not null then 'store'
            when listed.open_date > settings.first_day or listed.like_store is not null then 'store'
            else 'warehouse'
        end as known_kind
    from listed
    full outer join selling using (store)
    full outer join holding using (store)
    cross join settings
)

select
    stores.store,
    coalesce(stores.region, 'unknown') as region,
    stores.first_row_date,
    stores.open_date,
    stores.close_date,
    stores.like_store,
    stores.known_kind as kind
from stores
left join stores as likes on stores.like_store = likes.store
left join stores as suppliers on stores.supplied_by = suppliers.store
where
    case
        when stores.like_store is not null and likes.store is null
            then error(format(
                'Store {} has like_store {}, which is in neither the store file nor the sales.',
                stores.store, stores.like_store
            ))
        when stores.supplied_by is not null and suppliers.store is null
            then error(format(
                'Store {} is supplied_by {}, which is in no other row or file. Correct it.',
                stores.store, stores.supplied_by
            ))
        when suppliers.supplied_by != suppliers.store
            then error(format(
                '{} supplies {} and is itself supplied_by {}. Only one tier of warehouses is '
                || 'planned: leave that cell blank, and it buys from the suppliers.',
                suppliers.store, stores.store, suppliers.supplied_by
            ))
        when stores.close_date < stores.open_date
            then error(format(
                'Store {} has close_date {}, before its open_date {}. Correct the store file.',
                stores.store, stores.close_date, stores.open_date
            ))
        else true
    end
order by stores.store

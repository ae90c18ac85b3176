-- A row for each store in the store file or the sales, and each warehouse.
with coverage as (
    select * from {{ ref('int_coverage') }}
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
    from {{ ref('stg_inventory') }} as stock cross join {{ ref('int_stock_grain') }} as grain
    where stock.store != 'all' and grain.by_store_from is not null
),

stores as (
    select
        *,
        case
            when store in (select supplied_by from supplied) then 'warehouse'
            when listed.kind is not null then listed.kind
            when holding.store is null or selling.store is not null then 'store'
            when listed.open_date > coverage.first_day or listed.like_store is not null then 'store'
            else 'warehouse'
        end as known_kind
    from listed
    full outer join selling using (store)
    full outer join holding using (store)
    cross join coverage
)

select
    store,
    coalesce(region, 'unknown') as region,
    first_row_date,
    open_date,
    close_date,
    like_store,
    known_kind as kind
from stores
order by store

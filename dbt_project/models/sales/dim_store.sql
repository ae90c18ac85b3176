-- A row for each store in the store file or the sales.
with listed as (
    select * from {{ ref('stg_stores') }}
),

selling as (
    select
        store,
        min(sale_date) as first_row_date
    from {{ ref('stg_sales') }}
    group by store
),

stores as (
    select * from listed full outer join selling using (store)
)

select
    stores.store,
    coalesce(stores.region, 'unknown') as region,
    stores.first_row_date,
    stores.open_date,
    stores.close_date,
    stores.like_store
from stores left join stores as likes on stores.like_store = likes.store
where
    case
        when stores.like_store is not null and likes.store is null
            then error(format(
                'Store {} has like_store {}, which is in neither the store file nor the sales.',
                stores.store, stores.like_store
            ))
        when stores.close_date < stores.open_date
            then error(format(
                'Store {} has close_date {}, before its open_date {}. Correct the store file.',
                stores.store, stores.close_date, stores.open_date
            ))
        else true
    end
order by stores.store

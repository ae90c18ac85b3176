-- A row for each store and event that closes the whole of it.
with closures as (
    select
        store,
        start_date,
        end_date
    from {{ ref('stg_events') }}
    where is_closure and skc is null and subcategory is null
)

select * from closures
where store is not null
union
select closures.* replace (stores.store as store)
from closures cross join {{ ref('dim_store') }} as stores
where closures.store is null

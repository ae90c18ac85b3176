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
)

select
    coalesce(listed.store, selling.store) as store,
    coalesce(listed.region, 'unknown') as region,
    selling.first_row_date
from listed full outer join selling on listed.store = selling.store
order by store

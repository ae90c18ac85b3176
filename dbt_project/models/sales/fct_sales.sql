-- A row for each date, store and SKC in the sales.
with sales as (
    select * from {{ ref('stg_sales') }}
)

select
    sale_date,
    store,
    skc,
    cast(sum(units) as double) as units,
    cast(sum(returned_units) as double) as returned_units,
    sum(revenue) as revenue,
    sum(case when units > 0 then revenue else 0 * revenue end) as gross_revenue,
    cast(coalesce(sum(units) filter (where reversed_on is not null), 0) as double)
        as reversed_units,
    cast(sum(written_off_units) as double) as written_off_units
from sales
group by sale_date, store, skc
order by sale_date, store, skc

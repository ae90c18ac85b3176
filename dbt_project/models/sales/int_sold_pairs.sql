-- A row for each cutoff, store and SKC with a sales row by then, with its first sales.
with stores as (
    select
        stores.*,
        cutoffs.seen_through,
        cutoffs.reach_day
    from {{ ref('int_stores') }} as stores
    inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
),

first_sales as (
    select
        store,
        skc,
        min(sale_date) as first_row_date,
        {{ first_sales('sale_date', 'units') }} as sales
    from {{ ref('fct_sales') }}
    group by store, skc
)

select
    stores.origin,
    store,
    first_sales.skc,
    first_sales.first_row_date,
    [sale for sale in first_sales.sales if sale['day'] <= stores.seen_through] as sales
from first_sales inner join stores using (store)
where first_sales.first_row_date <= stores.seen_through

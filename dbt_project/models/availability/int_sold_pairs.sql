-- A row for each cutoff, store and SKC with a sales row by then, with its first sales.
with days as (
    select
        store,
        skc,
        sale_date,
        sum(units) as units
    from {{ ref('stg_sales') }}
    group by store, skc, sale_date
),

first_sales as (
    select
        store,
        skc,
        min(sale_date) as first_row_date,
        {{ first_sales('sale_date', 'units') }} as sales
    from days
    group by store, skc
)

select
    cutoffs.origin,
    first_sales.store,
    first_sales.skc,
    first_sales.first_row_date,
    [sale for sale in first_sales.sales if sale['day'] <= cutoffs.seen_through] as sales
from first_sales
inner join {{ ref('int_cutoff_dates') }} as cutoffs
    on first_sales.first_row_date <= cutoffs.seen_through

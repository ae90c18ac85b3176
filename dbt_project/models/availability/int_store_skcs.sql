-- A row for each cutoff, store and SKC of goods that the store sells or is about to, with its
-- first day on sale. Sales, stock rows, launch dates and store openings each make one.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

stores as (
    select * from {{ ref('int_stores') }}
),

skcs as (
    select * from {{ ref('int_skcs') }}
    where is_goods
),

sold as (
    select * from {{ ref('int_sold_pairs') }}
),

counted as (
    select * from {{ ref('int_counted_pairs') }}
),

stocked as (
    select * from counted
    where is_stocked
),

launching as (
    select * from {{ ref('int_launch_pairs') }}
),

borrowed as (
    select
        stores.origin,
        stores.store,
        sold.skc
    from stores inner join sold on stores.origin = sold.origin and stores.like_store = sold.store
),

pairs as (
    select
        origin,
        store,
        skc,
        sold.first_row_date,
        sold.sales,
        borrowed.skc is not null as is_borrowed,
        if(sold.skc is null and borrowed.skc is null, launching.chance, null) as chance
    from sold
    full outer join stocked using (origin, store, skc)
    full outer join launching using (origin, store, skc)
    full outer join borrowed using (origin, store, skc)
),

starts as (
    select
        pairs.*,
        skcs.subcategory,
        skcs.tag_price,
        skcs.like_skc,
        skcs.discontinued,
        skcs.launch_date is not null as has_launch_date,
        if(stores.start_date > coverage.first_day, stores.start_date, null) as store_start,
        if(pairs.is_borrowed, stores.like_store, null) as like_store,
        if(pairs.is_borrowed, stores.like_scale, coalesce(pairs.chance, 1)) as prior_scale,
        case
            when skcs.launch_date is not null
                then {{ real_start(
                    'skcs.launch_date', 'pairs.sales', 'stores.start_date', 'stores.seen_through'
                ) }}
            when not pairs.is_borrowed
                then coalesce(pairs.first_row_date, counted.stocked_from, skcs.first_sale_date)
        end as skc_start
    from pairs
    inner join skcs using (origin, skc)
    inner join stores using (origin, store)
    left join counted using (origin, store, skc)
    cross join coverage
)

select
    origin,
    store,
    skc,
    subcategory,
    tag_price,
    discontinued,
    greatest(skc_start, store_start) as start_date,
    coalesce(store_start >= skc_start, skc_start is null) as starts_with_store,
    coalesce(start_date = sales[1].day, false) and not starts_with_store as starts_with_sale,
    has_launch_date,
    like_store,
    like_skc,
    prior_scale
from starts

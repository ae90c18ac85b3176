-- A row for each vantage, store and SKC of goods that the store sells or is about to, with its
-- first day on sale. Sales, stock rows, launch dates and store openings each make one.
with settings as (
    select * from {{ ref('int_settings') }}
),

stores as (
    select
        stores.*,
        vantages.seen_through,
        vantages.reach_day
    from {{ ref('int_stores') }} as stores
    inner join {{ ref('int_vantages') }} as vantages using (origin)
),

skcs as (
    select * from {{ ref('int_skcs') }}
    where is_goods
),

first_sales as (
    select
        store,
        skc,
        min(sale_date) as first_row_date,
        {{ first_sales('sale_date', 'units') }} as sales
    from {{ ref('fct_sales') }}
    group by store, skc
),

sold as (
    select
        stores.origin,
        store,
        first_sales.skc,
        first_sales.first_row_date,
        [sale for sale in first_sales.sales if sale['day'] <= stores.seen_through] as sales
    from first_sales inner join stores using (store)
    where first_sales.first_row_date <= stores.seen_through
),

counts as (
    select
        {{ stock_place('stock.store', 'stock.stock_date') }} as place,
        stock.*
    from {{ ref('stg_inventory') }} as stock cross join settings
),

count_sizes as (
    select
        place,
        stock_date as first_count,
        count(distinct skc) as skcs
    from counts
    group by place, stock_date
),

first_counts as (
    select
        place,
        skc,
        min(stock_date) as first_count,
        min(stock_date) filter (where in_stock) as first_stocked,
        count(*) over (partition by place, first_count) as newcomers
    from counts
    group by place, skc
),

-- A newcomer among SKCs that were counted before has just arrived. Other stock is of unknown age.
counted as (
    select
        stores.origin,
        stores.store,
        counts.skc,
        counts.place = stores.store as is_placed,
        if(counts.first_stocked <= stores.seen_through, counts.first_stocked + 1, null)
            as stocked_from,
        if(2 * counts.newcomers <= count_sizes.skcs, stocked_from, null) as arrival_date
    from stores
    cross join settings
    inner join first_counts as counts
        on {{ stock_place('stores.store', 'stores.seen_through') }} = counts.place
    inner join count_sizes using (place, first_count)
    where counts.first_count <= stores.seen_through
),

stocked as (
    select
        counted.origin,
        counted.store,
        counted.skc
    from counted
    inner join skcs using (origin, skc)
    inner join stores using (origin, store)
    cross join settings
    where
        (counted.is_placed or skcs.first_sale_date is null and skcs.launch_date is null)
        and (
            skcs.launch_date between settings.first_day and stores.reach_day
            or counted.arrival_date is not null and skcs.launch_date is null
            or counted.stocked_from is not null
            and skcs.first_sale_date > greatest(stores.seen_through - 28, settings.first_day + 13)
        )
),

-- How likely a store is to carry a new SKC: the share of the subcategory's that it has sold.
ranges as (
    select
        origin,
        skcs.subcategory,
        store,
        count(distinct skc) as carried,
        carried / max(carried) over (partition by origin, skcs.subcategory) as chance
    from sold inner join skcs using (origin, skc) inner join stores using (origin, store)
    where coalesce(skcs.launch_date <= greatest(stores.seen_through - 28, stores.start_date), true)
    group by grouping sets ((origin, skcs.subcategory, store), (origin, skcs.subcategory))
),

-- A successor that has yet to sell, or has only just, goes wherever those before it have sold.
inherited as (
    select distinct
        stores.origin,
        stores.store,
        successors.skc
    from {{ ref('int_successions') }} as successors
    inner join sold on successors.ancestor = sold.skc
    inner join stores using (origin, store)
    inner join skcs on stores.origin = skcs.origin and successors.skc = skcs.skc
    where
        coalesce(skcs.launch_date, skcs.first_sale_date)
        between stores.seen_through - 27 and stores.reach_day
),

-- Until stock rows say which stores have a launch, each store that might is expected to.
launching as (
    select
        stores.origin,
        stores.store,
        skcs.skc,
        coalesce(ranges.chance, 1) as chance
    from stores
    cross join settings
    inner join skcs
        on
            stores.origin = skcs.origin
            and skcs.launch_date
            between greatest(stores.seen_through - 27, settings.first_day) and stores.reach_day
    anti join stocked on skcs.origin = stocked.origin and skcs.skc = stocked.skc
    left join ranges
        on
            skcs.origin = ranges.origin
            and skcs.subcategory = ranges.subcategory
            and coalesce(stores.like_store, stores.store) = ranges.store
    left join ranges as anywhere
        on
            skcs.origin = anywhere.origin
            and skcs.subcategory = anywhere.subcategory
            and anywhere.store is null
    where
        (ranges.store is not null or anywhere.origin is null)
        and (skcs.origin, skcs.skc) not in (select (inherited.origin, inherited.skc) from inherited)
    union all
    select
        *,
        1 as chance
    from inherited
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
        if(stores.start_date > settings.first_day, stores.start_date, null) as store_start,
        if(pairs.is_borrowed, stores.like_store, null) as like_store,
        if(pairs.is_borrowed, stores.like_scale, coalesce(pairs.chance, 1)) as prior_scale,
        case
            when skcs.launch_date is not null
                then greatest(
                    {{ real_start(
                        'skcs.launch_date', 'pairs.sales', 'stores.start_date', 'stores.seen_through'
                    ) }},
                    if(
                        counted.arrival_date > pairs.sales[1].day,
                        pairs.sales[1].day,
                        counted.arrival_date
                    )
                )
            when not pairs.is_borrowed
                then coalesce(pairs.first_row_date, counted.stocked_from, skcs.first_sale_date)
        end as skc_start
    from pairs
    inner join skcs using (origin, skc)
    inner join stores using (origin, store)
    left join counted using (origin, store, skc)
    cross join settings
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
    like_store,
    like_skc,
    prior_scale
from starts

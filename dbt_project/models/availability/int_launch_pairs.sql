-- A row for each cutoff, store and SKC that is launching, with the chance that the store carries
-- it.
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

stocked as (
    select * from {{ ref('int_counted_pairs') }}
    where is_stocked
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
)

-- Until stock rows say which stores have a launch, each store that might is expected to.
select
    stores.origin,
    stores.store,
    skcs.skc,
    coalesce(ranges.chance, 1) as chance
from stores
cross join coverage
inner join skcs
    on
        stores.origin = skcs.origin
        and skcs.launch_date
        between greatest(stores.seen_through - 27, coverage.first_day) and stores.reach_day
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

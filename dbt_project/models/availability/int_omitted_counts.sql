-- A row for each stock count that leaves out an SKC which was in stock, selling or launched before
-- it. Many systems list no row for zero stock, so that is a count of zero.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

-- An SKC that is listed with a blank count has not been left out.
lines as not materialized (
    select * from {{ ref('stg_inventory') }}
    union all by name
    select
        store,
        skc,
        count_date as stock_date,
        grain
    from {{ ref('stg_stock_lines') }}
    where in_stock is null and not is_on_its_way
),

placed as not materialized (
    select
        {{ stock_place('store', 'stock_date') }} as place,
        skc,
        {{ period_end('stock_date', 'grain') }} as counted_on,
        coalesce(on_hand = 0, not in_stock) as is_zero
    from lines
),

-- A place that has ever listed a zero says nothing by leaving an SKC out.
without_zeros as (
    select
        place,
        counted_on,
        lag(counted_on) over in_order as previous_count
    from placed
    group by place, counted_on
    window in_order as (partition by place order by counted_on)
    qualify bool_or(bool_or(is_zero)) over in_order is not true
),

listed as (
    select distinct
        place,
        skc,
        counted_on
    from placed semi join without_zeros using (place)
),

-- Nor does a count of a few shelves, which lists under half of the SKCs in the count before.
whole_counts as (
    select
        counts.place,
        counts.counted_on
    from without_zeros as counts
    left join listed as earlier
        on counts.place = earlier.place and counts.previous_count = earlier.counted_on
    left join listed
        on
            counts.place = listed.place
            and counts.counted_on = listed.counted_on
            and earlier.skc = listed.skc
    group by counts.place, counts.counted_on
    having 2 * count(listed.skc) >= count(earlier.skc)
),

-- Each sale, listing or launch is a reason to expect the SKC in the next whole count.
signs as (
    select
        {{ stock_place('sales.store', 'sales.sale_date') }} as place,
        sales.skc,
        {{ period_end('sales.sale_date', 'coverage.sales_grain') }} as day,
        false as is_listed
    from {{ ref('stg_sales') }} as sales cross join coverage
    where sales.units > 0 and place in (select whole_counts.place from whole_counts)
    union all
    select
        place,
        skc,
        counted_on + 1 as day,
        true as is_listed
    from listed
    union all
    select distinct
        whole_counts.place,
        products.skc,
        products.launch_date as day,
        false as is_listed
    from {{ ref('stg_products') }} as products
    inner join whole_counts
        on whole_counts.counted_on between products.launch_date and products.launch_date + 27
),

next_counts as (
    select
        signs.place,
        signs.skc,
        whole_counts.counted_on,
        bool_or(signs.is_listed) as was_listed
    from signs
    asof inner join whole_counts
        on signs.place = whole_counts.place and signs.day <= whole_counts.counted_on
    group by signs.place, signs.skc, whole_counts.counted_on
),

-- If the SKC then sells and a later count still leaves it out, the counts do not cover it, and the
-- omission is disproved on that day.
omissions as (
    select
        *,
        lead(if(was_listed, null, counted_on)) over in_order as disproved_on
    from next_counts anti join listed using (place, skc, counted_on)
    window in_order as (partition by place, skc order by counted_on)
    qualify was_listed or row_number() over in_order = 1
),

latest as (
    select
        whole_counts.place,
        max(whole_counts.counted_on) as latest_count
    from whole_counts inner join coverage on whole_counts.counted_on <= coverage.as_of
    group by whole_counts.place
)

select
    place,
    omissions.skc,
    omissions.counted_on,
    omissions.disproved_on,
    latest.latest_count
from omissions left join latest using (place)

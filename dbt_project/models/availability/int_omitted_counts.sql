-- A row for each stock count that leaves out an SKC which was in stock, selling or launched before
-- it. Many systems list no row for zero stock, so that is a count of zero.
with settings as (
    select * from {{ ref('int_settings') }}
),

-- A line with no count says nothing, but its SKC is not left out.
lines as (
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

listed as (
    select
        {{ stock_place('stock.store', 'stock.stock_date') }} as place,
        stock.skc,
        {{ period_end('stock.stock_date', 'stock.grain') }} as counted_on,
        bool_or(coalesce(stock.on_hand = 0, not stock.in_stock)) as is_zero
    from lines as stock
    group by place, stock.skc, counted_on
),

relisted as (
    select
        *,
        lag(counted_on) over (partition by place, skc order by counted_on) as last_listed
    from listed
),

counts as (
    select
        place,
        counted_on,
        lag(counted_on) over earlier as previous_count,
        lag(count(*)) over earlier as previous_skcs,
        max(counted_on) filter (where bool_or(is_zero)) over earlier as last_with_zeros
    from listed
    group by place, counted_on
    window earlier as (partition by place order by counted_on)
),

-- A system that lists zeros says nothing by leaving an SKC out. Nor does a count of a few shelves.
whole_counts as (
    select
        place,
        counted_on
    from counts inner join relisted using (place, counted_on)
    where coalesce(counts.last_with_zeros <= counted_on - 91, true)
    group by place, counted_on, counts.previous_skcs
    having
        coalesce(2 * count_if(relisted.last_listed = counts.previous_count), 0)
        >= coalesce(counts.previous_skcs, 0)
),

signs as (
    select
        {{ stock_place('sales.store', 'sales.sale_date') }} as place,
        sales.skc,
        {{ period_end('sales.sale_date', 'settings.sales_grain') }} as day,
        false as is_listed
    from {{ ref('stg_sales') }} as sales cross join settings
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

-- An SKC that sells and is then left out again is one that the counts do not cover.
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
    from whole_counts inner join settings on whole_counts.counted_on <= settings.as_of
    group by whole_counts.place
)

select
    place,
    omissions.skc,
    omissions.counted_on,
    omissions.disproved_on,
    latest.latest_count
from omissions left join latest using (place)

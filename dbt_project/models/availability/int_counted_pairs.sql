-- A row for each cutoff, store and SKC with a stock count by then: when it was first in stock, and
-- whether that alone puts it on sale there.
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

counts as not materialized (
    select
        {{ stock_place('stock.store', 'stock.stock_date') }} as place,
        stock.*
    from {{ ref('stg_inventory') }} as stock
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

count_sizes as (
    select
        counts.place,
        counts.stock_date as first_count,
        count(distinct counts.skc) as skcs
    from counts
    semi join first_counts
        on counts.place = first_counts.place and counts.stock_date = first_counts.first_count
    group by counts.place, counts.stock_date
),

-- An SKC has just arrived if at least half of the SKCs in its first count had been counted before.
-- Otherwise the counts themselves are new, and its stock is of unknown age.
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
    inner join first_counts as counts
        on {{ stock_place('stores.store', 'stores.seen_through') }} = counts.place
    inner join count_sizes using (place, first_count)
    where counts.first_count <= stores.seen_through
),

-- A count puts an SKC on sale if it has a launch_date in range, has just arrived, or is in stock
-- and first sold anywhere in the last four weeks. A count in total does so only for one with no
-- sale and no launch_date.
stocked as (
    select
        counted.origin,
        counted.store,
        counted.skc
    from counted
    inner join skcs using (origin, skc)
    inner join stores using (origin, store)
    cross join coverage
    where
        (counted.is_placed or skcs.first_sale_date is null and skcs.launch_date is null)
        and (
            skcs.launch_date between coverage.first_day and stores.reach_day
            or counted.arrival_date is not null and skcs.launch_date is null
            or counted.stocked_from is not null
            and skcs.first_sale_date > stores.seen_through - 28
        )
)

select
    counted.*,
    stocked.skc is not null as is_stocked
from counted left join stocked using (origin, store, skc)

-- A row for each place, SKC and interval out of stock, with the day of the count that showed it.
-- Stock runs out with a sale and is back by the next, so an interval is all the days around a count
-- of zero with no sign of stock. A count of zero in a day or week that sold makes an interval of
-- its own.
with counts as (
    select
        {{ stock_place('store', 'stock_date') }} as place,
        skc,
        stock_date as first_day,
        {{ period_end('stock_date', 'grain') }} as last_day,
        bool_or(in_stock) as is_stocked,
        not is_stocked as is_zero
    from {{ ref('stg_inventory') }}
    group by place, skc, first_day, last_day
    union all by name
    select
        place,
        skc,
        counted_on as last_day,
        disproved_on,
        true as is_zero
    from {{ ref('int_omitted_counts') }}
),

ever_zero as (
    select distinct
        place,
        skc
    from counts
    where is_zero
),

sales as (
    select
        {{ stock_place('store', 'sale_date') }} as place,
        skc,
        sale_date as first_day,
        {{ period_end('sale_date', 'grain') }} as last_day,
        sum(units) as units,
        false as is_zero
    from {{ ref('stg_sales') }}
    where units > 0
    group by place, skc, first_day, last_day
),

events as (
    select * from counts semi join ever_zero using (place, skc)
    union all by name
    select * from sales semi join ever_zero using (place, skc)
),

-- A sign of stock is a sale or a count above zero. A day's signs come before its count of zero.
zeros as (
    select
        *,
        last_day as counted_on,
        max(if(is_zero, null, last_day)) over earlier as last_sign,
        max(if(is_stocked, last_day, null)) over earlier as last_stocked,
        first(if(is_zero, null, first_day) ignore nulls) over later as next_sign
    from events
    window
        in_order as (partition by place, skc order by if(is_zero, last_day, first_day), is_zero),
        earlier as (in_order rows unbounded preceding),
        later as (in_order rows between current row and unbounded following)
    qualify is_zero
),

between_signs as (
    select
        place,
        skc,
        last_stocked,
        last_sign,
        min(coalesce(first_day, counted_on)) as first_zero,
        coalesce(next_sign - 1, date '9000-01-01') as last_day,
        greatest(min(counted_on), last_sign) as known_on,
        if(count(disproved_on) = count(*), max(disproved_on), null) as disproved_on
    from zeros
    where coalesce(next_sign > last_sign + 1, true)
    group by place, skc, last_stocked, last_sign, next_sign
),

-- With no count in stock, a sale or two long ago can't show that the silence since was lost sales.
-- If it is longer than the selling was, and no surprise, the interval starts at the count of zero.
unproven as (
    select
        place,
        skc,
        gaps.last_sign,
        gaps.last_sign - min(sales.first_day) + 1 as selling_days,
        gaps.first_zero - gaps.last_sign - 1 as silent_days,
        sum(sales.units) - arg_min(sales.units, sales.first_day) as seen
    from between_signs as gaps inner join sales using (place, skc)
    where gaps.last_stocked is null and sales.first_day <= gaps.last_sign
    group by place, skc, gaps.last_sign, gaps.first_zero
    having
        silent_days > selling_days
        and not {{ is_surprising(0, 'seen * silent_days / selling_days', 'seen') }}
),

intervals as (
    select
        gaps.* exclude (last_sign, first_zero),
        if(
            unproven.skc is null, coalesce(gaps.last_sign + 1, date '1900-01-01'), gaps.first_zero
        ) as first_day
    from between_signs as gaps left join unproven using (place, skc, last_sign)
    union all by name
    select
        place,
        skc,
        last_stocked,
        first_day,
        least(last_sign, next_sign - 1) as last_day,
        greatest(counted_on, last_sign) as known_on,
        disproved_on
    from zeros
    where last_sign >= first_day
),

-- Overlaps are cut, and counts in total give way to those by store once there are any.
apart as (
    select
        intervals.* replace (
            greatest(
                intervals.first_day,
                max(intervals.last_day) over earlier + 1,
                coverage.first_day,
                if(intervals.place = 'all', null, stock_grain.by_store_from)
            ) as first_day,
            least(
                intervals.last_day, if(intervals.place = 'all', stock_grain.by_store_from - 1, null)
            ) as last_day
        )
    from intervals
    cross join {{ ref('int_coverage') }} as coverage
    cross join {{ ref('int_stock_grain') }} as stock_grain
    where intervals.first_day <= intervals.last_day
    window earlier as (
        partition by intervals.place, intervals.skc order by intervals.first_day, intervals.known_on
        rows between unbounded preceding and 1 preceding
    )
)

select
    * exclude (last_stocked),
    min(first_day) over (partition by place, skc, last_stocked) as out_since
from apart
where first_day <= last_day

-- A row for each place, SKC and interval out of stock, with the day of the count that showed it.
-- Stock runs out with a sale and is back by the next, so an interval is all the days around a count of
-- zero with no sign of stock. A count of zero in a day or week that sold makes an interval of its own.
with settings as (
    select * from {{ ref('int_settings') }}
),

counts as (
    select
        {{ stock_place('stock.store', 'stock.stock_date') }} as place,
        stock.skc,
        stock.stock_date as first_day,
        {{ period_end('stock.stock_date', 'stock.grain') }} as last_day,
        if(bool_or(stock.in_stock), 'stocked', 'zero') as event
    from {{ ref('stg_inventory') }} as stock
    group by all
    union all by name
    select
        place,
        skc,
        counted_on as last_day,
        disproved_on,
        'zero' as event
    from {{ ref('int_omitted_counts') }}
),

ever_zero as (
    select * from counts
    where event = 'zero'
),

sales as (
    select
        {{ stock_place('sales.store', 'sales.sale_date') }} as place,
        sales.skc,
        sales.sale_date as first_day,
        {{ period_end('sales.sale_date', 'settings.sales_grain') }} as last_day,
        'sold' as event,
        sum(sales.units) as units
    from {{ ref('stg_sales') }} as sales cross join settings
    where sales.units > 0
    group by all
),

events as (
    select * from counts semi join ever_zero using (place, skc)
    union all by name
    select * from sales semi join ever_zero using (place, skc)
),

zeros as (
    select
        *,
        last_day as counted_on,
        coalesce(first_day, last_day) as zero_from,
        max(last_day) filter (where event != 'zero') over earlier as last_sign,
        max(last_day) filter (where event = 'stocked') over earlier as last_stocked,
        min(first_day) filter (where event != 'zero') over later as next_sign,
        first(if(event = 'sold', first_day, null) ignore nulls) over earlier as first_sold,
        sum(units) over earlier - first(units ignore nulls) over earlier as units_since
    from events
    window
        in_order as (
            partition by place, skc order by if(event = 'zero', last_day, first_day), event
        ),
        earlier as (in_order rows unbounded preceding),
        later as (in_order rows between current row and unbounded following)
    qualify event = 'zero'
),

intervals as (
    select
        place,
        skc,
        last_stocked,
        last_sign - first_sold + 1 as selling_days,
        min(zero_from) as first_zero,
        first_zero - last_sign - 1 as silent_days,
        -- With no count in stock, a sale or two long ago can't show that the silence since was
        -- lost sales. It must be shorter than the selling, or as unlikely as a store's silence.
        case
            when last_sign is null then date '1900-01-01'
            when last_stocked is not null or silent_days <= selling_days then last_sign + 1
            when units_since * ln(1 + silent_days / selling_days) >= 8 then last_sign + 1
            else first_zero
        end as first_day,
        coalesce(next_sign - 1, date '9000-01-01') as last_day,
        greatest(min(counted_on), last_sign) as known_on,
        if(count(disproved_on) = count(*), max(disproved_on), null) as disproved_on
    from zeros
    group by place, skc, last_stocked, last_sign, next_sign, first_sold, units_since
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

apart as (
    select
        intervals.* exclude (selling_days, first_zero, silent_days) replace (
            greatest(
                intervals.first_day,
                max(intervals.last_day) over earlier + 1,
                settings.first_day,
                if(intervals.place = 'all', null, stock_grain.by_store_from)
            ) as first_day,
            least(intervals.last_day, if(intervals.place = 'all', stock_grain.by_store_from - 1, null))
                as last_day
        )
    from intervals cross join settings cross join {{ ref('int_stock_grain') }} as stock_grain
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

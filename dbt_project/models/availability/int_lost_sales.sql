-- A row for each store, SKC and interval out of stock: what it still sold in the interval, and what
-- it sold a day while on sale in the two months before, from from_day to the day before to_day.
with places as (
    select distinct
        store,
        unnest([store, 'all']) as place
    from {{ ref('int_stores') }}
),

stockouts as (
    select * from places inner join {{ ref('int_stockouts') }} using (place)
),

sales as (
    select
        store,
        skc,
        sale_date,
        {{ period_end('sale_date', 'grain') }} as day,
        units,
        reversed_on
    from {{ ref('stg_sales') }} semi join stockouts using (store, skc)
    union all by name
    select
        store,
        skc,
        day as sale_date,
        day,
        usual_units - ignored_units as units
    from {{ ref('int_ignored_sales') }}
),

pairs as (
    select
        store,
        skc,
        min(sale_date) as first_row_date
    from sales
    group by store, skc
),

intervals as (
    select
        stockouts.*,
        {{ period_start('stockouts.first_day', 'sales_grain', 'week_start_isodow') }} as to_day,
        least(to_day, greatest(
            {{ period_start('(to_day - 62)', 'sales_grain', 'week_start_isodow') }},
            coalesce(pairs.first_row_date, to_day)
        )) as from_day
    from stockouts cross join {{ ref('int_coverage') }} left join pairs using (store, skc)
),

sold_while_out as (
    select
        store,
        skc,
        intervals.first_day,
        sum(sales.units) as units
    from intervals inner join sales using (store, skc)
    where
        sales.sale_date >= intervals.first_day
        and sales.day <= least(intervals.last_day, intervals.known_on)
        and coalesce(intervals.known_on < sales.reversed_on, true)
    group by store, skc, intervals.first_day
),

-- Each interval is a row among the sales, which takes away its own days and what sold in them.
timeline as (
    select * from sales
    union all by name
    select
        intervals.*,
        first_day as day,
        -coalesce(sold_while_out.units, 0) as units
    from intervals left join sold_while_out using (store, skc, first_day)
),

-- Windows are far quicker than joining each interval to each earlier day. The last two terms of
-- days_in_stock are for an earlier interval that runs across to_day or from_day.
windowed as (
    select
        *,
        coalesce(day - from_day, 0) as since_from,
        since_from + 1 as past_from,
        coalesce(day - to_day, 0) + 1 as past_to,
        coalesce(sum(units) over two_months, 0) as units_in_stock,
        to_day - from_day - coalesce(sum(last_day - first_day + 1) over two_months, 0)
        + greatest(max(last_day) over before_to + 1 - to_day, 0)
        - greatest(max(last_day) over before_from + 1 - from_day, 0) as days_in_stock
    from timeline
    window
        in_order as (partition by store, skc order by day - date '1900-01-01'),
        two_months as (in_order range between since_from preceding and past_to preceding),
        before_to as (in_order range between unbounded preceding and past_to preceding),
        before_from as (in_order range between unbounded preceding and past_from preceding)
    qualify first_day is not null
),

silent_days as (
    select
        store,
        pairs.skc,
        silences.known_on,
        {{ each_period('silences.first_day', 'silences.last_day', "'day'") }} as day
    from {{ ref('int_store_silences') }} as silences inner join pairs using (store)
),

-- A reversed sale, or a day on which the store was silent, comes off only if that was known in
-- time.
exclusions as (
    select
        *,
        reversed_on as known_on
    from sales
    where reversed_on is not null
    union all by name
    select * from silent_days
    anti join stockouts
        on
            silent_days.store = stockouts.store
            and silent_days.skc = stockouts.skc
            and silent_days.day between stockouts.first_day and stockouts.last_day
),

excluded as (
    select
        store,
        skc,
        intervals.first_day,
        sum(exclusions.units) as units,
        count(*) filter (where exclusions.units is null) as days
    from intervals inner join exclusions using (store, skc)
    where
        exclusions.day between intervals.from_day and intervals.to_day - 1
        and exclusions.known_on <= intervals.known_on
    group by store, skc, intervals.first_day
)

select
    store,
    skc,
    first_day,
    windowed.last_day,
    windowed.known_on,
    windowed.disproved_on,
    windowed.out_since,
    -windowed.units as units_while_out,
    -- With no day on sale in that time, the last estimate stands.
    last(
        (windowed.units_in_stock - coalesce(excluded.units, 0))
        / nullif(windowed.days_in_stock - coalesce(excluded.days, 0), 0) ignore nulls
    ) over (partition by store, skc order by first_day) as units_a_day
from windowed left join excluded using (store, skc, first_day)

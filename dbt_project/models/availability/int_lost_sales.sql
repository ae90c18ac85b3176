-- A row for each store, SKC and interval out of stock: what it sold a day while on sale in the two
-- months before, and what it still sold in the interval.
with settings as (
    select * from {{ ref('int_settings') }}
),

places as (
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
        sales.store,
        sales.skc,
        sales.sale_date,
        {{ period_end('sales.sale_date', 'sales.grain') }} as sale_end,
        sales.reversed_on,
        sum(sales.units) as units
    from {{ ref('stg_sales') }} as sales semi join stockouts using (store, skc)
    group by all
    union all by name
    select
        store,
        skc,
        day as sale_date,
        day as sale_end,
        usual_units - ignored_units as units
    from {{ ref('int_ignored_sales') }}
),

first_rows as (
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
            coalesce(first_rows.first_row_date, to_day)
        )) as from_day
    from stockouts
    cross join settings
    left join first_rows on stockouts.store = first_rows.store and stockouts.skc = first_rows.skc
),

sold as (
    select
        intervals.*,
        coalesce(sum(sales.units) filter (where sales.sale_date < intervals.to_day), 0)
            as units_before,
        coalesce(sum(sales.units) filter (where sales.sale_date >= intervals.first_day), 0)
            as units_while_out
    from intervals
    left join sales
        on
            intervals.store = sales.store
            and intervals.skc = sales.skc
            and intervals.from_day <= sales.sale_date
            and least(intervals.last_day, intervals.known_on) >= sales.sale_end
            and coalesce(intervals.known_on < sales.reversed_on, true)
    group by all
),

off_sale as (
    select
        sold.store,
        sold.skc,
        sold.first_day,
        earlier.units_while_out as units,
        {{ each_period(
            'greatest(earlier.first_day, sold.from_day)',
            'least(earlier.last_day, sold.to_day - 1)', "'day'"
        ) }} as day,
        day = earlier.first_day as is_first_day
    from sold
    inner join sold as earlier on sold.store = earlier.store and sold.skc = earlier.skc
    where earlier.first_day < sold.to_day and earlier.last_day >= sold.from_day
    union all by name
    select
        sold.store,
        sold.skc,
        sold.first_day,
        {{ each_period(
            'greatest(silences.first_day, sold.from_day)',
            'least(silences.last_day, sold.to_day - 1)', "'day'"
        ) }} as day
    from sold
    inner join {{ ref('int_store_silences') }} as silences
        on sold.store = silences.store and sold.known_on >= silences.known_on
    where silences.first_day < sold.to_day and silences.last_day >= sold.from_day
),

off_days as (
    select
        store,
        skc,
        first_day,
        count(distinct day) as days,
        sum(units) filter (where is_first_day) as units
    from off_sale
    group by store, skc, first_day
)

select
    store,
    skc,
    first_day,
    sold.last_day,
    sold.known_on,
    sold.disproved_on,
    sold.out_since,
    sold.units_while_out,
    -- With no day on sale in that time, the last estimate stands.
    last(
        (sold.units_before - coalesce(off_days.units, 0))
        / nullif(sold.to_day - sold.from_day - coalesce(off_days.days, 0), 0) ignore nulls
    ) over (partition by store, skc order by first_day) as units_a_day
from sold left join off_days using (store, skc, first_day)

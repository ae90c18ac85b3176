-- A row for each store, SKC and slice of the calendar that has sales rows, and for each later day
-- on which some of those sales were reversed. A slice is the run of days that share a week, a month
-- and a side of as_of. Weeks and months are both sums of slices, so they always agree.
with sales as not materialized (
    select * from {{ ref('stg_sales') }}
),

dates as (
    select
        *,
        {{ each_period('first_day', 'last_day(greatest(end_day, last_row_day)) + 6', "'day'") }}
            as date_day
    from {{ ref('int_coverage') }}
),

days as (
    select
        date_day,
        if(
            sales_grain = 'month',
            null,
            {{ period_start('date_day', "'week'", 'week_start_isodow') }}
        ) as week_start,
        cast(date_trunc('month', date_day) as date) as month_start,
        date_day <= seen_through as is_seen,
        {{ period_start('date_day', 'sales_grain', 'week_start_isodow') }} as sale_date
    from dates
),

slice_days as (
    select
        *,
        min(date_day) over slice as slice_start,
        -- A weekly total that straddles two months is known only when its week ends.
        greatest(max(date_day) over slice, max(date_day) over (partition by sale_date)) as known_on
    from days
    window slice as (partition by week_start, month_start, is_seen)
),

parts as (
    select
        sale_date,
        slice_start,
        week_start,
        month_start,
        known_on,
        min(date_day) = sale_date as is_first_part,
        arg_min(count(*), slice_start) over period / sum(count(*)) over period as first_share
    from slice_days
    group by sale_date, slice_start, week_start, month_start, known_on
    window period as (partition by sale_date)
),

line_parts as not materialized (
    select
        sales.store,
        sales.skc,
        parts.slice_start,
        parts.week_start,
        parts.month_start,
        parts.known_on,
        sales.sale_date,
        sales.order_id,
        parts.is_first_part,
        case when sales.reversed_on > parts.known_on then sales.reversed_on end
            as reversed_later_on,
        sales.reversed_on is not null as is_reversed,
        {{ slice_part('sales.units') }} as units,
        {{ slice_part('sales.returned_units') }} as returned_units,
        {{ slice_part('sales.revenue') }} as revenue
    from sales inner join parts on sales.sale_date = parts.sale_date
),

sold as (
    select
        store,
        skc,
        slice_start,
        week_start,
        month_start,
        known_on,
        sum(units) as units,
        sum(returned_units) as returned_units,
        -- A bit for each day, which is far quicker than counting distinct days.
        bit_count(bit_or(
            if(units > 0 and is_first_part and order_id is null, 1 << day(sale_date), 0)
        )) as days_without_orders,
        sum(cast(units as decimal(38, 6)) * units) as squared_units,
        sum(units * (sale_date - week_start)) as week_unit_days,
        sum(units * greatest(sale_date - month_start, 0)) as month_unit_days,
        sum(revenue) as revenue,
        sum(revenue) filter (where units > 0) as gross_revenue,
        sum(units) filter (where revenue is not null) as priced_units,
        coalesce(sum(units) filter (where is_reversed and reversed_later_on is null), 0)
            as reversed_units
    from line_parts
    group by store, skc, slice_start, week_start, month_start, known_on
),

named_orders as (
    select
        store,
        skc,
        slice_start,
        known_on,
        count(distinct row(sale_date, order_id)) as orders
    from line_parts
    where units > 0 and is_first_part and order_id is not null
    group by store, skc, slice_start, known_on
),

-- A forecast made between an order and its reversal could not have known of the reversal.
reversed_later as (
    select
        store,
        skc,
        slice_start,
        week_start,
        month_start,
        reversed_later_on as known_on,
        0 as units,
        0 as returned_units,
        sum(units) as reversed_units
    from line_parts
    where reversed_later_on is not null
    group by store, skc, slice_start, week_start, month_start, reversed_later_on
)

select
    sold.* exclude (days_without_orders),
    sold.days_without_orders + coalesce(named_orders.orders, 0) as orders
from sold left join named_orders using (store, skc, slice_start, known_on)
union all by name
select * from reversed_later

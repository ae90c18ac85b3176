-- A row for each store, SKC and slice with a stock-out. Lost units are what the SKC sold a day
-- while in stock over the last two months, for each day out, less what sold on those days.
with stockout_days as (
    select * from {{ ref('int_stockout_days') }}
),

slice_days as (
    select * from {{ ref('int_slice_days') }}
    where not is_missing_export
),

sales_slices as (
    select * from {{ ref('int_sales_slices') }}
    where not is_late
),

-- Weekly and monthly totals do not say which days sold, so only daily rows can count here.
daily_sales as (
    select
        sales.store,
        sales.skc,
        sales.sale_date as date_day,
        sum(sales.units) as units
    from {{ ref('stg_sales') }} as sales
    inner join slice_days on sales.sale_date = slice_days.date_day
    where sales.grain = 'day' and not coalesce(sales.reversed_on <= slice_days.known_on, false)
    group by sales.store, sales.skc, sales.sale_date
),

stockouts as (
    select
        stockout_days.store,
        stockout_days.skc,
        stockout_days.slice_start,
        count(*) as stockout_days,
        sum(daily_sales.units) as units
    from stockout_days left join daily_sales using (store, skc, date_day)
    group by stockout_days.store, stockout_days.skc, stockout_days.slice_start
),

slices as (
    select
        slice_start,
        week_start,
        month_start,
        known_on,
        max(date_day) as last_day,
        count(*) as days
    from slice_days
    group by slice_start, week_start, month_start, known_on
),

history as (
    select
        pairs.store,
        pairs.skc,
        slices.*,
        coalesce(stockouts.stockout_days, 0) as stockout_days,
        least(slices.days, slices.last_day - pairs.start_date + 1)
        - coalesce(stockouts.stockout_days, 0) as stocked_days,
        coalesce(sales_slices.units - sales_slices.reversed_units, 0) as units,
        case
            when stocked_days = 0 then sales_slices.units - sales_slices.reversed_units
            else stockouts.units
        end as units_while_out
    from {{ ref('int_store_skcs') }} as pairs
    semi join stockouts as affected on pairs.store = affected.store and pairs.skc = affected.skc
    inner join slices on pairs.start_date <= slices.last_day
    left join stockouts
        on
            pairs.store = stockouts.store
            and pairs.skc = stockouts.skc
            and slices.slice_start = stockouts.slice_start
    left join sales_slices
        on
            pairs.store = sales_slices.store
            and pairs.skc = sales_slices.skc
            and slices.slice_start = sales_slices.slice_start
),

rates as (
    select
        *,
        sum(units - coalesce(units_while_out, 0)) over recent
        / nullif(sum(stocked_days) over recent, 0) as units_a_day
    from history
    window recent as (
        partition by store, skc order by slice_start
        range between interval 62 day preceding and current row
    )
)

select
    store,
    skc,
    slice_start,
    week_start,
    month_start,
    known_on,
    stockout_days,
    {{ exact('greatest(units_a_day * stockout_days - coalesce(units_while_out, 0), 0)') }}
        as lost_units
from rates
where stockout_days > 0

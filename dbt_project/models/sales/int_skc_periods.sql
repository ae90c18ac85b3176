-- A row for each SKC and each week and month from its launch or first row to the shared end, and
-- for each later one in which it has a stray line.
with skcs as (
    select * from {{ ref('dim_skc') }}
),

coverage as (
    select * from {{ ref('int_coverage') }}
),

periods as (
    select * from {{ ref('int_periods') }}
    where grain != 'day'
),

totals as (
    select
        grain,
        if(grain = 'week', week_start, month_start) as period_start,
        skc,
        sum(units) as units,
        sum(returned_units) as returned_units,
        sum(reversed_units) as reversed_units,
        sum(revenue) as revenue,
        sum(gross_revenue) as gross_revenue,
        sum(priced_units) as priced_units
    from {{ ref('int_skc_slices') }} cross join unnest(['week', 'month']) as grains (grain)
    group by all
),

stockouts as (
    select
        intervals.*,
        stores.pattern,
        grains.grain,
        {{ each_period(
            period_start('intervals.first_day', 'grain', 'week_start_isodow'), 'intervals.last_day', 'grain'
        ) }} as period_start
    from {{ ref('int_availability') }} as intervals
    inner join {{ ref('int_stores') }} as stores using (origin, store)
    inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
    cross join unnest(['week', 'month']) as grains (grain)
    cross join coverage
    where cutoffs.purpose = 'hindsight' and intervals.lost_a_week > 0
),

lost as (
    select
        grain,
        period_start,
        stockouts.skc,
        sum({{ exact('lost_a_week * ' ~ trade(
            'greatest(first_day, period_start)', 'least(last_day, period_end)', 'pattern'
        )) }}) as lost_units
    from stockouts inner join periods using (grain, period_start)
    group by grain, period_start, stockouts.skc
),

counts as (
    select
        inventory.*,
        unnest(['week', 'month']) as period_grain,
        unnest([dates.week_start, dates.month_start]) as period_start
    from {{ ref('stg_inventory') }} as inventory
    inner join {{ ref('int_calendar') }} as dates on inventory.stock_date = dates.date_day
    where inventory.on_hand is not null
),

store_stock as (
    select
        period_grain as grain,
        period_start,
        skc,
        arg_max(on_hand, stock_date) as on_hand
    from counts
    group by period_grain, period_start, skc, store
),

stock as (
    select
        grain,
        period_start,
        skc,
        sum(on_hand) as on_hand,
        count(*) as stores_with_stock_known
    from store_stock
    group by grain, period_start, skc
),

spine as (
    select
        periods.grain,
        periods.period_start,
        skcs.skc
    from skcs
    cross join coverage
    inner join periods
        on
            greatest(least(skcs.launch_date, skcs.first_row_date), coverage.first_day)
            <= periods.period_end
            and coverage.end_day >= periods.period_start
    -- A product launched before the sales begin and never seen in them is only a catalogue entry.
    where skcs.first_row_date is not null or skcs.launch_date >= coverage.first_day
    union
    select
        grain,
        period_start,
        totals.skc
    from totals inner join periods using (grain, period_start)
    where period_start > (select coverage.end_day from coverage)
)

select
    grain,
    period_start,
    skc,
    periods.is_complete,
    periods.has_missing_export,
    skcs.subcategory,
    skcs.tag_price,
    coalesce(totals.units, 0) as units,
    coalesce(totals.returned_units, 0) as returned_units,
    coalesce(lost.lost_units, 0) as lost_units,
    coalesce(totals.units - totals.reversed_units, 0) + coalesce(lost.lost_units, 0)
        as demand_units,
    coalesce(totals.revenue, if(coalesce(totals.units, 0) = 0 and coverage.has_revenue, 0, null))
        as revenue,
    totals.gross_revenue,
    totals.priced_units,
    stock.on_hand,
    coalesce(stock.stores_with_stock_known, 0) as stores_with_stock_known
from spine
inner join periods using (grain, period_start)
inner join skcs using (skc)
left join totals using (grain, period_start, skc)
left join lost using (grain, period_start, skc)
left join stock using (grain, period_start, skc)
cross join coverage

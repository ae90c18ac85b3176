-- A row for each SKC and each week and month from its launch or first row to the shared end.
with demand as (
    select * from {{ ref('int_demand') }}
),

skcs as (
    select * from {{ ref('dim_skc') }}
),

settings as (
    select * from {{ ref('int_settings') }}
),

periods as (
    select periods.*
    from {{ ref('int_periods') }} as periods
    inner join settings
        on periods.period_end >= settings.first_day and periods.period_start <= settings.end_day
    where periods.grain != 'day'
),

totals as (
    select
        grain,
        period_start,
        skc,
        sum(units) as units,
        sum(returned_units) as returned_units,
        sum(demand_units) as demand_units,
        sum(lost_units) as lost_units,
        sum(revenue) as revenue,
        sum(gross_revenue) as gross_revenue,
        sum(priced_units) as priced_units
    from demand
    group by grain, period_start, skc
),

counts as (
    select
        inventory.*,
        unnest(['week', 'month']) as period_grain,
        unnest([dates.week_start, dates.month_start]) as period_start
    from {{ ref('stg_inventory') }} as inventory
    inner join {{ ref('dim_date') }} as dates on inventory.stock_date = dates.date_day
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
        periods.is_complete,
        periods.has_missing_export,
        skcs.skc,
        skcs.subcategory,
        skcs.tag_price,
        case when settings.has_revenue then 0 end as no_revenue
    from skcs
    cross join settings
    inner join periods on least(skcs.launch_date, skcs.first_row_date) <= periods.period_end
    -- A product launched before the sales begin and never seen in them is only a catalogue entry.
    where skcs.first_row_date is not null or skcs.launch_date >= settings.first_day
)

select
    spine.* exclude (no_revenue),
    coalesce(totals.units, 0) as units,
    coalesce(totals.returned_units, 0) as returned_units,
    coalesce(totals.demand_units, 0) as demand_units,
    coalesce(totals.lost_units, 0) as lost_units,
    coalesce(totals.revenue, case when coalesce(totals.units, 0) = 0 then spine.no_revenue end)
        as revenue,
    totals.gross_revenue,
    totals.priced_units,
    stock.on_hand,
    coalesce(stock.stores_with_stock_known, 0) as stores_with_stock_known
from spine
left join totals using (grain, period_start, skc)
left join stock using (grain, period_start, skc)

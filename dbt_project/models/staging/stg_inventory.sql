-- A row a day, store and SKC that was counted. Lines for its sizes or shelves are added up.
-- depends_on: {{ ref('stg_gate') }}
with

replaced as (
    select
        source_id,
        store,
        day as stock_date
    from {{ ref('stg_overlaps') }}
    where resolution = 'replaced'
),

grains as (
    select
        max(grain) filter (where table_name = 'inventory') as stock_grain,
        max(grain) filter (where table_name = 'sales') as sales_grain
    from {{ ref('stg_grains') }}
),

-- A count is of the day's close, so one on the morning after the last sale goes under that day.
lines as (
    select
        lines.*,
        {{ period_end('trading.sale_date', 'grains.sales_grain') }} as last_day,
        if(lines.is_undated, least(lines.stock_date, last_day), lines.stock_date) as count_date,
        if(lines.is_undated, 'day', grains.stock_grain) as grain
    from {{ ref('stg_inventory_lines') }} as lines
    anti join replaced using (source_id, store, stock_date)
    cross join grains
    cross join {{ ref('stg_last_trading_day') }} as trading
    where {{ is_loaded() }}
),

last_counts as (
    select * from lines
    qualify
        stock_date = max(stock_date) over (partition by count_date, store, skc)
        and stock_time is not distinct from max(stock_time) over (
            partition by source_id, stock_date, store, skc
        )
)

select
    count_date as stock_date,
    min(grain) as grain,
    store,
    skc,
    sum(on_hand)::decimal(18, 6) as on_hand,
    bool_or(in_stock) as in_stock,
    sum(on_order)::decimal(18, 6) as on_order
from last_counts
group by count_date, store, skc

-- A row a day, store and SKC that was counted. Lines for its sizes or shelves are added up.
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

last_count as (
    select max(stock_date) as stock_date from {{ ref('stg_inventory_lines') }}
    where on_hand is not null and not is_undated
),

-- A count is of the day's close, so a last one on the morning after the last sale goes under that
-- day.
lines as (
    select
        lines.* replace (coalesce(sizes.skc, lines.skc) as skc, sizes.sku as sku),  -- noqa: AL09
        {{ period_end('trading.sale_date', 'grains.sales_grain') }} as last_day,
        lines.stock_date = last_day + 1
        and lines.stock_date = last_count.stock_date
        and coalesce(settings.as_of <= last_day, true) as is_next_morning,
        lines.is_undated or is_next_morning and lines.on_hand is not null as is_loose,
        if(is_loose, least(lines.stock_date, last_day), lines.stock_date) as count_date,
        if(is_loose, 'day', grains.stock_grain) as grain
    from {{ ref('stg_inventory_lines') }} as lines
    anti join replaced using (source_id, store, stock_date)
    {{ join_sizes('lines') }}
    cross join grains
    cross join last_count
    cross join {{ ref('raw_settings') }} as settings
    cross join {{ ref('stg_last_trading_day') }} as trading
    where {{ is_loaded() }}
),

last_counts as (
    select * from lines
    qualify
        stock_date = max(stock_date) over (partition by count_date, store, skc, sku)
        and stock_time is not distinct from max(stock_time) over (
            partition by source_id, stock_date, store, skc, sku
        )
)

select
    count_date as stock_date,
    min(grain) as grain,
    store,
    skc,
    sum(on_hand)::decimal(18, 6) as on_hand,
    bool_or(in_stock) as in_stock,
    sum(on_order)::decimal(18, 6) as on_order,
    max(stock_date) as taken_on,
    list({ 'sku': sku, 'on_hand': on_hand, 'in_stock': in_stock, 'on_order': on_order })
    filter (where sku is not null) as sizes
from last_counts
group by count_date, store, skc

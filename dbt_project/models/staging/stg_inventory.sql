-- A row a day, store and SKC that was counted. Lines for its sizes or shelves are added up.
-- depends_on: {{ ref('stg_gate') }}
with

lines as (
    select * from {{ ref('stg_inventory_lines') }}
    where {{ is_loaded() }}
),

replaced as (
    select
        source_id,
        store,
        day as stock_date
    from {{ ref('stg_overlaps') }}
    where resolution = 'replaced'
),

grains as (
    select grain from {{ ref('stg_grains') }}
    where table_name = 'inventory'
),

last_counts as (
    select lines.* from lines
    anti join replaced using (source_id, store, stock_date)
    qualify stock_time is not distinct from max(stock_time) over (
        partition by source_id, stock_date, store, skc
    )
)

select
    last_counts.stock_date,
    grains.grain,
    last_counts.store,
    last_counts.skc,
    sum(last_counts.on_hand)::decimal(18, 6) as on_hand,
    bool_or(last_counts.in_stock) as in_stock,
    sum(last_counts.on_order)::decimal(18, 6) as on_order
from last_counts
cross join grains
group by all

-- A row a loaded sales line.
-- depends_on: {{ ref('stg_gate') }}
with

lines as (
    select * from {{ ref('stg_sales_lines') }}
    where {{ is_loaded() }}
),

sources as (
    select
        source_id,
        file
    from {{ ref('raw_files') }}
),

replaced as (
    select
        source_id,
        store,
        day as sale_date
    from {{ ref('stg_overlaps') }}
    where resolution = 'replaced'
),

reversals as (select * from {{ ref('stg_reversals') }}),

grains as (
    select grain from {{ ref('stg_grains') }}
    where table_name = 'sales'
),

non_goods as (select distinct upper(unnest(non_goods)) as code from {{ ref('raw_settings') }})

select
    sources.file,
    lines.line,
    lines.sale_date,
    lines.sale_time,
    grains.grain,
    lines.store,
    lines.skc,
    lines.subcategory,
    {{ clean_text('lines.order_id') }} as order_id,
    greatest(lines.quantity, 0)::decimal(18, 6) as units,
    -- Stock that leaves for no money was written off, not returned.
    if(lines.revenue = 0, 0, greatest(-lines.quantity, 0))::decimal(18, 6) as returned_units,
    if(lines.revenue = 0, greatest(-lines.quantity, 0), 0)::decimal(18, 6) as written_off_units,
    lines.revenue,
    reversals.reversed_on,
    non_goods.code is null as is_goods
from lines
anti join replaced using (source_id, store, sale_date)
inner join sources using (source_id)
left join reversals using (source_id, line, sale_date)
left join non_goods on upper(lines.skc) = non_goods.code
cross join grains

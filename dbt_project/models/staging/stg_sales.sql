-- A row a loaded sales line. It is a view, so that the lines are not stored again.
{{ config(materialized='view') }}
-- depends_on: {{ ref('stg_gate') }}
with

lines as (
    select * from ({{ without_replaced_days('stg_sales_lines', 'sale_date') }}) as kept
    where {{ is_loaded() }}
),

sources as (
    select
        source_id,
        files.file,
        grains.grain
    from {{ ref('raw_files') }} as files
    inner join {{ ref('stg_grains') }} as grains using (table_name)
),

reversals as (select * from {{ ref('stg_reversals') }}),

rates as (
    select
        currency,
        max(rate) as rate
    from {{ ref('stg_currencies') }}
    where rate is not null
    group by currency
)

select
    sources.file,
    lines.line,
    lines.sale_date,
    lines.sale_time,
    sources.grain,
    lines.store,
    lines.is_channel_store,
    coalesce(lines.listed_skc, lines.skc) as skc,
    lines.sku,
    lines.product_name,
    lines.subcategory,
    lines.order_id,
    greatest(lines.quantity, 0)::decimal(18, 6) as units,
    -- Stock that leaves for no money was written off, not returned.
    if(
        lines.quantity < 0, if(lines.revenue = 0, 0, -lines.quantity), lines.units_back
    )::decimal(18, 6) as returned_units,
    if(lines.revenue = 0, greatest(-lines.quantity, 0), 0)::decimal(18, 6) as written_off_units,
    case
        when rates.rate is null then coalesce(shares.revenue, lines.revenue)
        else (coalesce(shares.revenue, lines.revenue) * rates.rate)::decimal(18, 6)
    end::decimal(18, 6) as revenue,
    reversals.reversed_on,
    lines.is_goods
from lines
left join sources using (source_id)
left join reversals using (source_id, line, sale_date)
left join {{ ref('stg_order_shares') }} as shares using (source_id, line)
left join rates using (currency)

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
        file,
        list_transform(non_goods, lambda code: upper(code)) as own_non_goods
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

non_goods as (
    select distinct upper(unnest(non_goods || ['(no code)'])) as code from {{ ref('raw_settings') }}
),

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
    grains.grain,
    lines.store,
    lines.is_channel_store,
    coalesce(sizes.skc, lines.skc) as skc,
    sizes.sku,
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
    lines.may_be_goods and non_goods.code is null
    and not sources.own_non_goods @> [upper(lines.skc)] as is_goods
from lines
anti join replaced using (source_id, store, sale_date)
inner join sources using (source_id)
left join reversals using (source_id, line, sale_date)
left join {{ ref('stg_order_shares') }} as shares using (source_id, line)
left join rates using (currency)
{{ join_sizes('lines') }}
left join non_goods on upper(lines.skc) = non_goods.code
cross join grains

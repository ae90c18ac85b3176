-- A row a line of a purchase order. Where several files list an order, the one that shows the most
-- received is the newest, or else the last by name. Without numbers, equal lines count once a file.
with

lines as (
    select
        lines.* exclude (skc, sku, received_units),
        coalesce(sizes.skc, lines.skc) as skc,
        coalesce(sizes.sku, lines.skc) as sku,
        coalesce(
            lines.received_units,
            if(lines.received_date is not null or lines.is_closed, lines.units, 0)
        ) as received_units,
        coalesce(
            lines.order_id, concat_ws('|', lines.skc, lines.sku, lines.store, lines.due_date)
        ) as order_key
    from {{ ref('stg_purchase_order_lines') }} as lines
    {{ join_sizes('lines') }}
    where coalesce(nullif(lines.skipped, 'cancelled'), lines.fault, lines.file_fault) is null
),

newest as (
    select
        order_key,
        sku,
        store,
        source_id
    from lines
    group by order_key, sku, store, source_id
    qualify row_number() over (
        partition by order_key, sku, store
        order by sum(received_units) desc, bool_or(skipped is not null) desc, source_id desc
    ) = 1
),

-- An export with a row for each receipt repeats the units ordered. Only its last row has the rest.
itemised as (
    select
        * replace (
            case
                when order_id is null or count(distinct received_date) over one_line < 2 then units
                when sum(received_units) over one_line > units then units
                when line < max(line) over one_line then received_units
                else units - sum(received_units) over one_line + received_units
            end as units
        )
    from lines
    window one_line as (partition by source_id, order_id, sku, store, due_date, units)
)

select
    lines.source_id,
    lines.line,
    lines.order_id,
    lines.store,
    lines.skc,
    lines.sku,
    coalesce(lines.supplier, skus.supplier, products.supplier) as supplier,
    lines.order_date,
    lines.due_date,
    lines.units,
    lines.received_units,
    if(lines.received_units > 0, lines.received_date, null) as received_date,
    lines.is_closed,
    coalesce(skus.lead_time_days, products.lead_time_days) as listed_lead_days,
    cast(ceil(if(listed_lead_days >= 0, listed_lead_days, settings.lead_time_days)) as integer)
        as lead_days,
    -- How much longer it took than its product's lead time, or else than its due date allowed.
    lines.received_date - coalesce(lines.order_date + lead_days, lines.due_date) as extra_days
from itemised as lines
inner join newest
    on
        lines.order_key = newest.order_key
        and lines.sku = newest.sku
        and lines.store is not distinct from newest.store
        and lines.source_id = newest.source_id
left join {{ ref('stg_skus') }} as skus on lines.sku = skus.sku
left join {{ ref('stg_products') }} as products on lines.skc = products.skc
cross join {{ ref('raw_settings') }} as settings
where lines.skipped is null

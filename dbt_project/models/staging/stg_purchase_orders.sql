-- A row a line of a purchase order as it now stands, with its receipts. One with no date is taken
-- to have come on its due date, or as near to that as the exports allow.
-- depends_on: {{ ref('stg_gate') }}
with

lines as (
    select
        lines.* exclude (skc, sku, units),
        lines.units as line_units,
        coalesce(sizes.skc, lines.skc) as skc,
        coalesce(sizes.sku, lines.skc) as sku,
        lines.received_date is not null and lines.received_units > 0 as is_receipt
    from {{ ref('stg_purchase_ledger') }} as lines
    {{ join_sizes('lines') }}
),

products as (
    select
        skc,
        max(supplier) as supplier,
        max(lead_time_days) as lead_time_days
    from {{ ref('stg_skus') }}
    group by skc
),

-- An export with a row for each receipt repeats the units ordered on each. Such rows count as the
-- fewest order lines that could have brought what came, allowing a fifth over. Each row's units are
-- then its receipt, and the last row also takes what is still due.
itemised as (
    select
        *,
        sum(received_units) over one_line as all_received,
        least(greatest(ceil(all_received / nullif(line_units, 0) - 0.2), 1), count(*) over one_line)
        * line_units as all_ordered,
        cast(case
            when not is_receipt then line_units
            when line < max(line) over one_line then received_units
            else all_ordered - all_received + received_units
        end as decimal(18, 6)) as units
    from lines
    window one_line as (
        partition by source_id, order_id, sku, store, due_date, line_units, is_receipt
    )
)

select
    lines.source_id,
    lines.line,
    lines.order_id,
    lines.store,
    lines.skc,
    lines.sku,
    coalesce(lines.supplier, skus.supplier, colours.supplier, products.supplier) as supplier,
    lines.order_date,
    lines.due_date,
    lines.units,
    lines.received_units,
    if(lines.received_units > 0, lines.received_date, null) as received_date,
    lines.is_presumed,
    lines.is_closed or lines.unlisted_on is not null as is_closed,
    not lines.is_closed and lines.received_units < lines.units
    and lines.due_date > lines.unlisted_on as is_dropped,
    case
        when lines.received_date is not null
            then [{ 'day': lines.received_date, 'units': lines.received_units }]
        else [
            lines.last_short,
            {
                'day': least(
                    greatest(lines.due_date, lines.last_short['day'] + 1),
                    if(lines.is_presumed, null, exports.exported_on)
                ),
                'units': lines.received_units - coalesce(lines.last_short['units'], 0)
            }
        ]
    end || case
        -- A line that left the list before it was due was cancelled.
        when not lines.is_closed and lines.due_date <= lines.unlisted_on
            then [{
                'day': least(greatest(lines.due_date, lines.listed_on + 1), lines.unlisted_on),
                'units': greatest(lines.units - lines.received_units, 0)
            }]
        else []
    end as receipts,
    coalesce(skus.lead_time_days, colours.lead_time_days, products.lead_time_days)
        as listed_lead_days,
    cast(ceil(if(listed_lead_days >= 0, listed_lead_days, settings.lead_time_days)) as integer)
        as lead_days,
    -- How much longer it took than its product's lead time, or else than its due date allowed.
    if(lines.received_units > 0, lines.received_date, null)
    - coalesce(lines.order_date + lead_days, lines.due_date) as extra_days
from itemised as lines
inner join {{ ref('stg_purchase_exports') }} as exports using (source_id)
left join {{ ref('stg_skus') }} as skus on lines.sku = skus.sku
left join {{ ref('stg_skus') }} as colours on lines.skc = colours.sku
left join products on lines.skc = products.skc
cross join {{ ref('raw_settings') }} as settings

-- A row a line of a purchase order, from the last export that lists it, with the day of any later
-- export that would list it if it were still open.
with

exports as (select * from {{ ref('stg_purchase_exports') }}),

-- Due dates slip and stores are filled in later, so neither tells a numbered line from another.
lines as (
    select
        lines.*,
        {{ fold_key('lines.order_id') }} as order_key,
        exports.sequence,
        if(exports.is_dated_by_name, exports.exported_on, null) as listed_on,
        (
            coalesce(order_key, concat(lines.supplier, coalesce(lines.order_date, lines.due_date))),
            lines.skc, coalesce(lines.sku, lines.skc), lines.size, lines.colour,
            exports.is_list_of_receipts
        ) as item,
        arg_max(lines.received_units, (exports.sequence, lines.line))
            over (partition by item, lines.store) as last_received
    from {{ ref('stg_purchase_order_lines') }} as lines inner join exports using (source_id)
    where lines.skc is not null and (lines.skipped = 'cancelled' or {{ is_loaded() }})
),

versions as (
    select
        *,
        greatest(
            max(sequence) over (partition by item, store),
            max(sequence) filter (where store is null) over (partition by item),
            if(store is null, max(sequence) over (partition by item), null)
        ) as last_sequence,
        max(sequence) over (partition by order_key) as last_of_order,
        -- The last dated export that showed fewer received: the rest came after it.
        max({ 'day': listed_on, 'units': received_units })
        filter (where listed_on is not null and received_units < last_received)
            over (partition by item, store) as last_short
    from lines
),

shared_lines as (
    select distinct
        sequence,
        last_sequence as later
    from versions
),

shared_orders as (
    select distinct
        sequence,
        last_of_order as later
    from versions
    where order_id is not null
),

-- Pairs of exports where a line missing from the later one is no longer open. That holds for every
-- line (lists_all) if the later one repeats lines of the earlier, or has its name with a new date
-- and either says open or repeats an order. With only the name, it may hold just the week's new
-- orders, so it closes only overdue lines, and only of a file that has no column for receipts.
successors as (
    select
        earlier.sequence,
        later.* exclude (sequence, source_id),
        later.sequence as later_sequence,
        earlier.undated_name = later.undated_name as has_same_name,
        has_same_name and earlier.exported_on < later.exported_on as is_next_of_name,
        later.overlap = 'latest' or shared_lines.later is not null
        or is_next_of_name and (later.is_named_open or shared_orders.later is not null) as lists_all
    from exports as earlier
    inner join exports as later on earlier.sequence < later.sequence
    {%- for shared in ['shared_lines', 'shared_orders'] %}
        left join {{ shared }}
            on earlier.sequence = {{ shared }}.sequence and later.sequence = {{ shared }}.later
    {%- endfor %}
    where
        'add' not in (earlier.overlap, later.overlap)
        and (
            lists_all or is_next_of_name and later.is_dated_by_name and not earlier.records_receipts
        )
),

standing as (
    select * from versions
    where sequence = last_sequence
),

-- A later export closes a missing line only if it would cover it: one that lists closed lines too
-- may start at a later order date, and one of another name may be for other suppliers or stores.
unlisted as (
    select
        standing.source_id,
        standing.line,
        min(later.exported_on) as unlisted_on
    from standing inner join successors as later using (sequence)
    where
        later.overlap = 'latest'
        or (later.lists_all or standing.due_date < later.exported_on)
        and (
            later.lists_only_open
            or standing.order_date >= later.first_order_date
            or standing.order_id is not null and standing.last_of_order = later.later_sequence
        )
        and (
            later.has_same_name
            or later.lists_only_closed is not true
            and coalesce(standing.supplier in later.suppliers, true)
            and coalesce(standing.store in later.stores, true)
        )
    group by standing.source_id, standing.line
)

select
    standing.* exclude (
        skipped, fault, file_fault, order_key, item,
        last_sequence, last_of_order, last_received, last_short
    ),
    if(last_short['day'] < listed_on, last_short, null) as last_short,
    unlisted.unlisted_on
from standing left join unlisted using (source_id, line)
where standing.skipped is null

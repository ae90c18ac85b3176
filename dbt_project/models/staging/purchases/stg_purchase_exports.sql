-- A row an export of purchase orders, numbered from the oldest. Where every name has a date, that
-- decides. Otherwise the last order or receipt in each does, and then the day that it was saved.
with

contents as (
    select
        source_id,
        min(order_date) as first_order_date,
        max(greatest(order_date, if(received_date <= exported_on, received_date, null)))
            as last_entry,
        max(due_date) as last_due_date,
        sum(received_units) as received_units,
        bool_or(is_closed or received_units >= units and units > 0) as has_closed_lines,
        bool_and(is_closed or received_units >= units) as lists_only_closed,
        list(distinct supplier) filter (where supplier is not null) as suppliers,
        list(distinct store) filter (where store is not null) as stores
    from {{ ref('stg_purchase_order_lines') }} as lines
    inner join {{ ref('raw_files') }} using (source_id)
    where coalesce(lines.skipped, 'cancelled') = 'cancelled'
    group by source_id
),

exports as (
    select
        sources.source_id,
        sources.place,
        sources.undated_name,
        sources.overlap,
        sources.exported_on,
        sources.is_dated_by_name,
        list_has_any(
            map_keys(sources.header_of),
            ['received_units', 'received_date', 'open_units', 'order_status']
        ) as records_receipts,
        contents.* exclude (source_id),
        regexp_matches(sources.place, '(?i)(^|[^a-z])open|outstanding|pending|未[结結到交入]|在途')
            as is_named_open,
        -- A list of open orders loses its newest ones as they come, so the date in its name counts
        -- instead of its last order.
        if(
            bool_and(sources.is_dated_by_name) over ()
            or is_named_open and bool_or(sources.is_dated_by_name) over (),
            sources.exported_on,
            coalesce(contents.last_entry, sources.exported_on)
        ) as known_by
    from {{ ref('raw_files') }} as sources left join contents using (source_id)
    where sources.table_name = 'purchase_orders' and sources.exported_on is not null
)

select
    * exclude (last_entry, last_due_date, received_units, has_closed_lines, known_by),
    is_named_open or has_closed_lines is not true as lists_only_open,
    -- A file of only closed lines, beside a list of open ones, holds the received parts of the same
    -- lines. So it does not replace them.
    coalesce(
        lists_only_closed and not is_named_open
        and exported_on <= max(exported_on) filter (where is_named_open) over (), false
    ) as is_list_of_receipts,
    row_number() over (order by known_by, exported_on, last_due_date, received_units, source_id)
        as sequence
from exports

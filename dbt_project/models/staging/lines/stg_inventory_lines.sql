-- A row a line of the inventory files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(ref('raw_inventory'), {
        'date': 'day', 'skc': 'text', 'on_hand': 'amount', 'in_stock': 'meaning::boolean',
        'store': 'text', 'on_order': 'amount'
    }) }}
),

sources as (
    select
        source_id,
        if(has_stores, 'unknown', 'all') as unnamed_store
    from {{ ref('raw_files') }}
)

select
    typed.source_id,
    typed.line,
    typed.date as stock_date,
    typed.time_of_day as stock_time,
    coalesce(typed.store, sources.unnamed_store) as store,
    typed.skc,
    typed.on_hand,
    coalesce(typed.in_stock, typed.on_hand > 0) as in_stock,
    typed.on_order,
    case
        when typed.skipped is not null then typed.skipped
        -- No count is not a count of zero.
        when typed.fault is null and typed.on_hand is null and typed.in_stock is null then 'blank'
    end as skipped,
    typed.fault,
    typed.file_fault
from typed
inner join sources on typed.source_id = sources.source_id

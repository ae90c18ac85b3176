-- A row a line of the store files, typed, with why it is skipped or rejected if it is.
{% set attributes = {
    'region': 'text', 'open_date': 'day', 'close_date': 'day', 'like_store': 'text',
    'kind': 'text', 'supplied_by': 'text', 'transfer_days': 'amount'
} %}

with

written as (
    {{ typed_rows(raw_list('stores'), dict(attributes, store='text'), also=[
        'store_cell.is_former_name'
    ]) }}
),

typed as ({{ without_former_names('written', 'store') }}
),

sources as (
    select
        source_id,
        place
    from {{ ref('raw_files') }}
)

select
    typed.* exclude (skipped, fault, kind),
    -- Any other type, such as flagship or outlet, is a store.
    case
        when {{ says_warehouse('kind') }} then 'warehouse'
        when kind is not null then 'store'
    end as kind,
    case
        when skipped is not null then skipped
        when fault is null and row_number() over (
            partition by store, skipped, fault, {{ attributes | join(', ') }}
            order by source_id, line
        ) > 1 then 'duplicate'
    end as skipped,
    case
        when fault is not null then fault
        when transfer_days not between 0 and 90
            then 'transfer_days is not between 0 and 90. Correct it, or leave it blank.'
        else {{ contradiction("'store ' || store", attributes) }}
    end as fault
from typed
inner join sources using (source_id)
window same_key as (partition by store, skipped, fault order by source_id, line)

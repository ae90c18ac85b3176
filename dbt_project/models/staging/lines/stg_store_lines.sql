-- A row a line of the store files, typed, with why it is skipped or rejected if it is.
{% set attributes = {
    'region': 'text', 'open_date': 'day', 'close_date': 'day', 'like_store': 'text'
} %}

with

typed as ({{ typed_rows(ref('raw_stores'), dict(attributes, store='text')) }}
),

sources as (
    select
        source_id,
        place
    from {{ ref('raw_files') }}
)

select
    typed.* exclude (skipped, fault),
    case
        when skipped is not null then skipped
        when fault is null and row_number() over (
            partition by store, fault, {{ attributes | join(', ') }} order by source_id, line
        ) > 1 then 'duplicate'
    end as skipped,
    coalesce(fault, {{ contradiction("'store ' || store", attributes) }}) as fault
from typed
inner join sources using (source_id)
window same_key as (partition by store, fault order by source_id, line)

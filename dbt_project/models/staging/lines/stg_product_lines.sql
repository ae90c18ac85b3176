-- A row a line of the product files, typed, with why it is skipped or rejected if it is.
{% set attributes = {
    'subcategory': 'text', 'name': 'text', 'tag_price': 'amount', 'launch_date': 'day',
    'year': 'text', 'season': 'text', 'discontinued': 'meaning::boolean', 'supplier': 'text',
    'unit_cost': 'amount', 'lead_time_days': 'amount', 'pack_size': 'amount',
    'minimum_order': 'amount'
} %}

with

written as ({{ typed_rows(ref('raw_products'), dict(attributes, skc='text', variant='text')) }}
),

sources as (
    select
        source_id,
        place,
        coalesce(header_of['skc'], 'the name') as skc_header
    from {{ ref('raw_files') }}
),

typed as (
    select
        written.* replace (
            coalesce(skc, {{ full_name('name', 'variant') }}) as skc,
            coalesce(
                fault, if(coalesce(skc, name) is null, {{ blank_fault('skc_header') }}, null)
            ) as fault
        )
    from written inner join sources using (source_id)
)

select
    -- Variants may share a code, so only their product's name must agree.
    typed.* exclude (skipped, fault, name, variant),
    {{ full_name('name', 'variant') }} as name,
    case
        when skipped is not null then skipped
        when fault is null and row_number() over (
            partition by skc, fault, {{ attributes | join(', ') }} order by source_id, line
        ) > 1 then 'duplicate'
    end as skipped,
    coalesce(fault, {{ contradiction("'SKC ' || skc", attributes) }}) as fault
from typed
inner join sources using (source_id)
window same_key as (partition by skc, fault order by source_id, line)

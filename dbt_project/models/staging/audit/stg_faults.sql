-- A row a fault that stops the build: where it is, its cause and its fix. Bad lines of the
-- budget, the quotes and the regional figures are in stg_side_faults.
with

sources as (select * from {{ ref('raw_files') }}),

bad_lines as ({{ line_faults(main_lines()) }}
),

disputes as (
    select
        earlier.place,
        format(
            'it and {} both cover {} to {}, and disagree, first on {}. In demandhouse.yml, set '
            || '`overlap: latest` under `{}` to take the later export, or `overlap: add` if they '
            || 'come from different stores or channels.',
            later.place,
            min(shared.day),
            max(shared.day),
            min(shared.day) filter (where not shared.agrees),
            shared.table_name
        ) as fault
    from {{ ref('stg_overlaps') }} as shared
    inner join sources as earlier on shared.source_id = earlier.source_id
    inner join sources as later on shared.later_source_id = later.source_id
    where shared.resolution = 'disputed'
    group by earlier.place, later.place, shared.table_name
),

faults as (
    select * from bad_lines
    union all by name
    select * from disputes
    {%- for name in [
        'stg_file_conflicts', 'stg_sales_conflicts', 'stg_channel_conflicts', 'stg_repeated_orders',
        'stg_name_conflicts', 'stg_grains'
    ] %}
        union all by name
        select
            place,
            fault
        from {{ ref(name) }}
    {%- endfor %}
    union all by name
    select
        place,
        nullif(header_line, 0) as line,
        fault
    from sources
)

select
    place,
    line,
    fault,
    coalesce(is_tolerable, false) as is_tolerable
from faults
where fault is not null

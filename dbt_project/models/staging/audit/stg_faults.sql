-- A row a fault that stops the build: where it is, its cause and its fix.
with

sources as (select * from {{ ref('raw_files') }}),

outcomes as (select * from {{ ref('stg_line_outcomes') }}),

shared as (select * from {{ ref('stg_overlaps') }}),

grains as (select * from {{ ref('stg_grains') }}),

settings as (select max_rejected_share from {{ ref('raw_settings') }}),

shares as (
    select
        sources.place,
        outcomes.*,
        sum(if(outcome = 'rejected', row_count, 0)) over in_file
        / sum(if(outcome = 'skipped', 0, row_count)) over in_file as rejected_share
    from outcomes
    inner join sources using (source_id)
    window in_file as (partition by sources.file)
),

-- A fault that a line in demandhouse.yml cures is a question, and is never let through.
bad_lines as (
    select
        place,
        line,
        reason as fault,
        outcome = 'rejected' and reason not like '%demandhouse.yml%' as is_tolerable
    from shares
    cross join settings
    where
        outcome = 'fatal'
        or outcome = 'rejected' and (rejected_share > max_rejected_share or not is_tolerable)
),

disputes as (
    select
        earlier.place,
        format(
            'it and {} both cover {} to {}, and disagree, first on {}. In demandhouse.yml, set '
            || '`overlap: latest` under `{}` to take the later export, or `overlap: add` if they '
            || 'come from different stores or channels.',
            later.place, min(day), max(day), min(day) filter (not agrees), shared.table_name
        ) as fault
    from shared
    inner join sources as earlier on shared.source_id = earlier.source_id
    inner join sources as later on shared.later_source_id = later.source_id
    where shared.resolution = 'disputed'
    group by earlier.place, later.place, shared.table_name
),

spans as (
    select
        sources.place,
        sources.table_name,
        'store' in [c.name for c in sources.columns] as has_stores,
        min(dates.day) as first_day,
        max(dates.day) as last_day
    from {{ ref('stg_cell_dates') }} as dates
    inner join sources using (source_id)
    where sources.table_name in ('sales', 'inventory') and sources.overlap != 'add'
    group by all
),

possible_totals as (
    select
        whole.place,
        format(
            'it has no store column, so it may be the total of the stores in {}. List it under '
            || '`ignore` in demandhouse.yml, or set `overlap: add` under `{}` to count both.',
            min(by_store.place), whole.table_name
        ) as fault
    from spans as whole
    inner join spans as by_store
        on
            whole.table_name = by_store.table_name
            and whole.first_day <= by_store.last_day
            and whole.last_day >= by_store.first_day
    where by_store.has_stores and not whole.has_stores
    group by whole.place, whole.table_name
),

faults as (
    select * from bad_lines
    union all by name
    select * from disputes
    union all by name
    select * from possible_totals
    union all by name
    select place, fault from grains
    union all by name
    select place, nullif(header_line, 0) as line, fault from sources
)

select place, line, fault, coalesce(is_tolerable, false) as is_tolerable
from faults
where fault is not null

-- A row a table file in the data folder, with what became of its rows.
-- depends_on: {{ ref('stg_gate') }}
-- depends_on: {{ ref('stg_side_gate') }}
with

sources as (select * from {{ ref('raw_files') }}),

outcomes as (select * from {{ ref('stg_line_outcomes') }}),

-- Counted in the raw tables, so that a line lost or doubled in staging shows.
raw_lines as (
    {% for model_name in raw_models().split() %}
        select
            source_id,
            count(*) as row_count
        from {{ ref(model_name) }}
        group by source_id
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

files as (
    select
        sources.file,
        string_agg(distinct sources.table_name, ', ' order by sources.table_name) as table_name,
        any_value(sources.encoding) as encoding,
        string_agg(distinct sources.layout, ', ' order by sources.layout) as layout,
        coalesce(sum(raw_lines.row_count), 0) as rows_read,
        any_value(sources.digest) as digest,
        -- The next build reads these, since copying a file changes its saved day.
        min(sources.exported_on) filter (where not sources.is_dated_by_name) as saved_on,
        min(least(sources.exported_on, coalesce(sources.counted_on, coverage.last_day))) filter (
            where
            not sources.is_dated_by_name
            and sources.table_name = 'inventory'
            and sources.exported_on is not null
            and coverage.last_day is not null
        ) as counted_on
    from sources
    cross join {{ ref('int_coverage') }} as coverage
    left join raw_lines using (source_id)
    where sources.ignored is null
    group by sources.file
),

reasons as (
    select
        sources.file,
        outcomes.outcome,
        if(outcomes.outcome = 'skipped', outcomes.reason, null) as skip_reason,
        sum(outcomes.row_count) as row_count
    from outcomes
    inner join sources using (source_id)
    group by all
)

select
    files.file,
    files.table_name,
    files.encoding,
    files.rows_read::bigint as rows_read,
    coalesce(sum(row_count) filter (outcome = 'loaded'), 0)::bigint as rows_loaded,
    coalesce(sum(row_count) filter (outcome = 'skipped'), 0)::bigint as rows_skipped,
    coalesce(sum(row_count) filter (outcome = 'rejected'), 0)::bigint as rows_rejected,
    string_agg(skip_reason || ': ' || row_count, ', ' order by skip_reason) as skipped_because,
    files.layout,
    files.digest,
    files.saved_on,
    files.counted_on
from files
left join reasons using (file)
group by all

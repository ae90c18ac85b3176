-- A row a table file in the data folder, with what became of its rows.
-- depends_on: {{ ref('stg_gate') }}
with

sources as (select * from {{ ref('raw_files') }}),

outcomes as (select * from {{ ref('stg_line_outcomes') }}),

-- Counted in the raw tables, so that a line lost or doubled in staging shows.
raw_lines as (
    {% for raw in [
        ref('raw_sales'), ref('raw_products'), ref('raw_inventory'), ref('raw_holidays'),
        ref('raw_stores'), ref('raw_promotions'), ref('raw_quotes'), ref('raw_regional'),
        ref('raw_prices'), ref('raw_events')
    ] %}
        select
            source_id,
            count(*) as row_count
        from {{ raw }}
        group by source_id
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

files as (
    select
        sources.file,
        string_agg(distinct sources.table_name, ', ' order by sources.table_name) as table_name,
        any_value(sources.encoding) as encoding,
        coalesce(sum(raw_lines.row_count), 0) as rows_read
    from sources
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
    string_agg(skip_reason || ': ' || row_count, ', ' order by skip_reason) as skipped_because
from files
left join reasons using (file)
group by all

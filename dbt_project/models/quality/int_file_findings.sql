-- A row a finding about how the files were read. Files that share one are named by their first.
with

sources as (select * from {{ ref('raw_files') }}),

undated_stock as (
    select
        sources.source_id,
        'undated_stock' as finding,
        least(sources.exported_on, coalesce(sources.counted_on, coverage.last_day) + 1)
            as start_date,
        format(
            'It has no dates, so it counts as the stock of {}, {}.',
            start_date,
            case
                when start_date < sources.exported_on then 'the morning after the last sale'
                when sources.is_dated_by_name then 'the date in its name'
                else 'the day that it was saved'
            end || if(sources.counted_on < coverage.last_day, ' when it was first read', '')
        ) as detail
    from sources cross join {{ ref('int_coverage') }} as coverage
    where sources.table_name = 'inventory' and sources.exported_on is not null
    -- Orders rest on the latest of a run of such files.
    qualify sources.exported_on = max(sources.exported_on) over (partition by sources.form)
),

findings as (
    select * from {{ ref('stg_file_findings') }}
    union all by name
    select * from undated_stock
)

select
    findings.finding,
    findings.start_date,
    findings.start_date as end_date,
    sum(findings.measure) as measure,
    format(
        '{}{}: {}',
        min(sources.place),
        coalesce(' and ' || nullif(count(*) - 1, 0) || ' more', ''),
        findings.detail
    ) as detail
from findings inner join sources using (source_id)
group by findings.finding, findings.start_date, findings.detail

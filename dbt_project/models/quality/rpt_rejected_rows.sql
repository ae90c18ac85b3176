-- A row a line that could not be read and that max_rejected_share let the build leave out.
-- depends_on: {{ ref('stg_gate') }}
-- depends_on: {{ ref('stg_side_gate') }}
select
    sources.file,
    sources.sheet,
    outcomes.line,
    string_agg(outcomes.reason, ' ' order by outcomes.reason) as reason
from {{ ref('stg_line_outcomes') }} as outcomes
inner join {{ ref('raw_files') }} as sources using (source_id)
where outcomes.outcome = 'rejected'
group by sources.file, sources.sheet, outcomes.line

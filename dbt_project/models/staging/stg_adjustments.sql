-- A row a distinct adjustment. A null SKC, subcategory or store means all of them. Its id is a
-- digest of what it says, so one that is edited is a new one.
-- depends_on: {{ ref('stg_gate') }}
with lines as (
    select
        lines.start_date,
        lines.end_date,
        lines.action,
        if(lines.action = 'ignore', null, lines.value) as value,
        coalesce(sizes.skc, lines.skc) as skc,
        sizes.sku,
        if(lines.skc is null, lines.subcategory, null) as subcategory,
        nullif(lines.store, 'all') as store,
        lines.reason,
        lines.author,
        min(sources.place || ', line ' || lines.line) as written_in
    from {{ ref('stg_adjustment_lines') }} as lines
    inner join {{ ref('raw_files') }} as sources using (source_id)
    left join {{ ref('stg_sizes') }} as sizes on lines.skc = sizes.sku
    where coalesce(lines.skipped, lines.fault, lines.file_fault) is null
    group by all
)

select
    {{ adjustment_id() }} as adjustment_id,
    *
from lines

-- Fails for a file whose rows read are not its rows loaded, skipped and rejected, or whose loaded
-- sales and quotes did not all reach the staged tables.
with

staged as (
    select
        file,
        count(*) as row_count
    from {{ ref('stg_sales') }}
    group by file
    union all
    select
        file,
        count(*) as row_count
    from {{ ref('stg_quotes') }}
    group by file
)

select files.*
from {{ ref('rpt_input_files') }} as files
left join staged using (file)
where
    files.rows_read != files.rows_loaded + files.rows_skipped + files.rows_rejected
    or files.table_name in ('sales', 'quotes')
    and files.rows_loaded != coalesce(staged.row_count, 0)

-- A row a line of the alias files, with why it is skipped or rejected if it is. It can't use
-- stg_cells, which is built from these lines.
with

written as (
    select
        raw.source_id,
        raw.line,
        raw.skipped,
        raw.fault,
        raw.file_fault,
        alias_cell.text as alias,
        if(skc_cell.text is null, 'store', 'skc') as kind,
        coalesce(skc_cell.text, store_cell.text) as key,
        (skc_cell.text is null) != (store_cell.text is null) as has_one_key
    from {{ raw_list('aliases') }} as raw
    {{ join_cell('raw', 'alias', 'stg_cell_texts') }}
    {{ join_cell('raw', 'skc', 'stg_cell_texts') }}
    {{ join_cell('raw', 'store', 'stg_cell_texts') }}
)

select
    * exclude (has_one_key) replace (
        coalesce(
            fault,
            if(alias is null, {{ blank_fault("'alias'") }}, null),
            if(has_one_key, null, 'it needs either an skc or a store. Fill in one of them.'),
            {%- for name in ['alias', 'key'] %}
                format('''{}'' ', {{ name }})
                || coalesce({{ spreadsheet_problem(name) }}, {{ rounded_code_problem(name) }})
                {{- ',' if not loop.last }}
            {%- endfor %}
        ) as fault
    )
from written

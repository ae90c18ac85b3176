-- A row a distinct cell of a source's column. Typing these costs far less than typing every row.

with

sources as (select * from {{ ref('raw_files') }}),

source_columns as (
    select
        source_id,
        file,
        table_name,
        unnest(columns, recursive := true) as fields
    from sources
),

cells as (
    {% for model_name in raw_models().split() %}
        select
            source_id,
            column_name,
            cell
        from (
            unpivot {{ ref(model_name) }}
            on columns(lambda c: c not in (
                'source_id', 'line', 'skipped', 'fault', 'file_fault', 'features', 'details',
                'order_id'
            ))
            into name column_name value cell
        )
        union all
    {% endfor %}
    select
        source_id,
        'feature:' || unnest(map_keys(features)) as column_name,
        unnest(map_values(features)) as cell
    from {{ ref('raw_lists') }}
    union all
    select
        source_id,
        unnest(map_keys(details)) as column_name,
        unnest(map_values(details)) as cell
    from {{ ref('raw_sales') }}
    where details is not null
),

distinct_cells as (
    select
        source_id,
        column_name,
        cell,
        count(*) as row_count
    from cells
    where cell is not null
    group by source_id, column_name, cell
),

cleaned as (
    select
        *,
        {{ clean_text('cell') }} as cleaned
    from distinct_cells
)

select
    cleaned.source_id,
    source_columns.file,
    source_columns.table_name,
    cleaned.column_name,
    source_columns.header,
    source_columns.kind,
    source_columns.required,
    cleaned.cell,
    cleaned.row_count,
    case
        when source_columns.kind = 'feature' then cleaned.cleaned
        -- Excel's accounting format writes zero as a padded dash.
        when source_columns.kind = 'number' and cleaned.cell similar to ' *- {2,}' then '0'
        -- Such as 长期 or never.
        when cleaned.column_name = 'expiry_date' and cleaned.cleaned similar to '[\pL ]+' then null
        when lower(cleaned.cleaned) in (
            'none', 'null', '(null)', 'nan', 'nat', 'n/a', '#n/a', '<na>', '\n', '(blank)',
            '-', '--', '–', '—', '——', '/', '无', '無', '无退款申请'
        ) then null
        -- pandas writes the code 12345 as 12345.0 once its column has a blank.
        when source_columns.kind = 'code'
            then regexp_replace(cleaned.cleaned, '^([1-9]\d*|0)\.0$', '\1')
        when source_columns.kind = 'text' then cleaned.cleaned
        -- As a code, NA may be North America.
        when lower(cleaned.cleaned) in ('na', 'n.a.', '..', '0000-00-00') then null
        else translate(cleaned.cleaned, '０１２３４５６７８９．，－−–（）／：％', '0123456789.,---()/:%')
    end as text
from cleaned
inner join source_columns
    on cleaned.source_id = source_columns.source_id and cleaned.column_name = source_columns.name

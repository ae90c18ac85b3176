{# The models that hold the rows of the data folder's files. #}
{% macro raw_models() -%}
    raw_sales raw_orders raw_inventory raw_prices raw_promotions raw_lists
{%- endmacro %}


{# The rows of some input tables, such as 'stores' or 'holidays events', in raw_lists. #}
{% macro raw_list(tables) -%}
    (
        select lists.*, files.table_name
        from {{ ref('raw_lists') }} as lists
        inner join {{ ref('raw_files') }} as files using (source_id)
        where files.table_name in {{ tables.split() }}
    )
{%- endmacro %}


{# A cell without the padding, backticks, quote marks and ="…" that exporters add; null if blank. #}
{% macro clean_text(cell) -%}
    nullif(regexp_replace(
        trim(
            replace(nfc_normalize({{ cell }}), chr(160), ' '),
            e' \t\r\n`' || chr(0) || chr(12288) || chr(8203) || chr(65279)
        ),
        '^=?"\s*([^"]*?)\s*"$|^''([-+\d][^'']*)$', '\1\2'
    ), '')
{%- endmacro %}


{# A raw table's rows with their cells typed. `columns` maps each to its field in stg_cells. #}
{% macro typed_rows(raw, columns, as_text=[], also=[]) -%}
    select
        raw.source_id,
        raw.line,
        raw.skipped,
        raw.file_fault,
        {%- for name in as_text %}
        {{ clean_text('raw.' ~ name) }} as {{ name }},
        {%- endfor %}
        {%- for name, field in columns.items() %}
        {{ name }}_cell.{{ field }} as {{ name }},
        {%- endfor %}
        {%- for expression in also %}
        {{ expression }},
        {%- endfor %}
        {%- if 'date' in columns %}
        date_cell.time_of_day,
        {%- endif %}
        coalesce(
            raw.fault
            {%- for name in columns %}, {{ name }}_cell.fault{% endfor %}
            {%- for name in as_text %},
            '{{ name }} ''' || raw.{{ name }} || ''' ' || case
                when raw.{{ name }}[1] in ('#', 'E') then {{ spreadsheet_problem('raw.' ~ name) }}
                when '+' in raw.{{ name }} then {{ rounded_code_problem('raw.' ~ name) }}
            end
            {%- endfor %}
        ) as fault
    from {{ raw }} as raw
    {%- for name in columns %}
    {{ join_cell('raw', name) }}
    {%- endfor %}
{%- endmacro %}


{# Joins as `<name>_cell` the typed cell of a raw row's column. #}
{% macro join_cell(raw, name, cells='stg_cells') -%}
    left join (from {{ ref(cells) }} where column_name = '{{ name }}') as {{ name }}_cell
        on {{ raw }}.source_id = {{ name }}_cell.source_id and {{ raw }}.{{ name }} = {{ name }}_cell.cell
{%- endmacro %}


{# A value as text, without the zeros that end a decimal. #}
{% macro plain_number(value) -%}
    regexp_replace(({{ value }})::varchar, '(\.\d*[1-9])0+$|\.0+$', '\1')
{%- endmacro %}


{# Some rows of raw_sales, typed, with their details. #}
{% macro typed_sales(raw, columns, also=[]) -%}
    select * exclude (details)
    from ({{ typed_rows(raw, columns, ['order_id'], also + ['raw.details']) }}) as typed_lines
    left join {{ ref('stg_sales_details') }} using (source_id, details)
{%- endmacro %}


{# Joins what a sales line's order says on its other lines, as `stated`, and, where those give no
   date, in an order file, as `listed`. #}
{% macro join_order(line) -%}
    left join {{ ref('stg_order_fields') }} as stated
        on {{ line }}.source_id = stated.source_id and {{ line }}.order_id = stated.order_id
    left join (from {{ ref('stg_order_lines') }} where is_latest) as listed
        on if(stated.date is null, stated.order_id, null) = listed.order_id
{%- endmacro %}


{# Why a row contradicts the first to share its key, over a window named `same_key`; else null. #}
{% macro contradiction(key, columns) -%}
    case
        {%- for name in columns %}
        when {{ name }} != first({{ name }} ignore nulls) over same_key
            then format(
                '{} has {{ name }} {} here and {} in {}, line {}. Correct or delete one of them.',
                {{ key }},
                {{ plain_number(name) }},
                {{ plain_number('first(' ~ name ~ ' ignore nulls) over same_key') }},
                first(if({{ name }} is null, null, place) ignore nulls) over same_key,
                first(if({{ name }} is null, null, line) ignore nulls) over same_key
            )
        {%- endfor %}
    end
{%- endmacro %}


{# The fault of a row whose cell is blank, with nothing to stand in for it. #}
{% macro blank_fault(header) -%}
    format('{} is blank. Fill it in or delete the row.', {{ header }})
{%- endmacro %}


{# "Mug - Red / Small", as shop platforms name a variant in their orders. #}
{% macro full_name(name, variant) -%}
    {{ name }} || coalesce(' - ' || {{ variant }}, '')
{%- endmacro %}


{# Joins as `sizes` the size that a line names: by sku, by skc, by skc and size, or with its colour.
   An SKC and size that two codes share name neither. #}
{% macro join_sizes(line) -%}
    left join {{ ref('stg_sizes') }} as by_sku on {{ line }}.sku = by_sku.sku
    {%- for name, skc in {
        'by_size': line ~ '.skc', 'by_colour': line ~ ".skc || '-' || " ~ line ~ '.colour'
    }.items() %}
    left join (
        select upper(skc || chr(9) || size) as key, min(sku) as sku
        from {{ ref('stg_sizes') }}
        group by key
        having count(*) = 1
    ) as {{ name }} on upper({{ skc }} || chr(9) || {{ line }}.size) = {{ name }}.key
    {%- endfor %}
    left join {{ ref('stg_sizes') }} as sizes
        on coalesce(by_sku.sku, by_colour.sku, by_size.sku, {{ line }}.skc) = sizes.sku
{%- endmacro %}


{# The columns of money that belong to a whole order. #}
{% macro order_money() -%}
    {%- for name in ['revenue', 'total', 'shipping', 'tax', 'discount', 'refund'] -%}
        order_{{ name }}{{ ',' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}


{# True of a typed row that is neither skipped nor rejected. #}
{% macro is_loaded() -%}
    coalesce(skipped, fault, file_fault) is null
{%- endmacro %}


{# A word as stg_words spells it: "Closed - Won" and "closed_won" are "closed won". #}
{% macro fold_word(text) -%}
    trim(regexp_replace(lower(trim({{ text }})), '\.0$|([^-\s_])[-\s_]+', '\1 ', 'g'))
{%- endmacro %}


{# A row a line of a raw table that has features: their texts, their numbers and any fault. #}
{% macro typed_features(raw) -%}
    select
        written.source_id,
        written.line,
        map_from_entries(
            list((name, cells.text) order by name) filter (where cells.text is not null)
        ) as texts,
        map_from_entries(
            list((name, cells.measure) order by name) filter (where cells.measure is not null)
        ) as numbers,
        min(cells.fault) as fault
    from (
        select
            source_id,
            line,
            unnest(map_keys(features)) as name,
            unnest(map_values(features)) as cell
        from {{ raw }}
    ) as written
    inner join {{ ref('stg_cells') }} as cells
        on written.source_id = cells.source_id
        and 'feature:' || written.name = cells.column_name
        and written.cell = cells.cell
    group by written.source_id, written.line
{%- endmacro %}

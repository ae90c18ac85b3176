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


{# True of a typed row that is neither skipped nor rejected. #}
{% macro is_loaded() -%}
    coalesce(skipped, fault, file_fault) is null
{%- endmacro %}

{# A code or name without the case, width and spacing that vary between systems. #}
{% macro fold_key(text) -%}
    lower(regexp_replace(
        translate({{ text }}, {{ characters(65281, 65375) }}, {{ characters(33, 127) }}),
        '[\s\pZ]', '', 'g'
    ))
{%- endmacro %}


{# The kind of key that a column holds, if any. Quotes have codes of their own. #}
{% macro key_kind(table_name, column_name) -%}
    case
        when {{ table_name }} = 'quotes' then null
        when {{ column_name }} in ('skc', 'sku', 'replaces', 'like_skc') then 'skc'
        when {{ column_name }} in ('store', 'like_store', 'supplied_by') then 'store'
        when {{ column_name }} in ('subcategory', 'supplier') then {{ column_name }}
    end
{%- endmacro %}


{# Joins as `name` the row of stg_aliases for a key that is put together from several cells. #}
{% macro join_alias(name, kind, written) -%}
    left join (select alias, key, is_former_name as is_renamed from {{ ref('stg_aliases') }} where kind = '{{ kind }}') as {{ name }}
        on {{ written }} = {{ name }}.alias
{%- endmacro %}


{# True of words that say warehouse. #}
{% macro says_warehouse(text) -%}
    regexp_matches(lower({{ text }}), 'warehouse|depot|distribution|^[cr]?dc$|[仓倉][库庫]?$|(配送|物流)中心')
{%- endmacro %}


{# The letters to add, drop, change or swap between two names. DuckDB counts bytes, so each gets one. #}
{% macro edit_distance(first, second) -%}
    damerau_levenshtein(
        {%- for name in (first, second) %}
        translate({{ name }}, {{ first }} || {{ second }}, {{ characters(1, 128) }}){{ ',' if loop.first }}
        {%- endfor %}
    )
{%- endmacro %}


{# Every character from one code point until another. #}
{% macro characters(first, end) -%}
    array_to_string([chr(code::int) for code in range({{ first }}, {{ end }})], '')
{%- endmacro %}


{# A list's lines, with those under a former name skipped where today's name has its own. #}
{% macro without_former_names(lines, key) -%}
    select
        * exclude (is_former_name) replace (
            coalesce(skipped, case
                when is_former_name and bool_or(is_former_name is not true) over (partition by {{ key }})
                    then 'renamed'
            end) as skipped
        )
    from {{ lines }}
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

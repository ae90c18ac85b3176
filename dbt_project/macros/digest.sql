{# A number that stands for some values. DuckDB's own hash of a text hardly mixes every eighth byte,
   so that 'store 12|00000177' and 'store 19|00000127' share one. Four bytes in front move those. #}
{% macro digest(values) -%}
    hash({% for value in values %}{{ mixed_hash(value) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}


{# The same for `columns(...)`, mixed once more so that rows' digests can be added up. #}
{% macro row_digest(columns='columns(*)') -%}
    hash(hash(unpack({{ mixed_hash(columns) }})))
{%- endmacro %}


{% macro mixed_hash(value) -%}
    if(
        'VARCHAR' in typeof({{ value }}),
        hash(({{ value }})::varchar, 'four' || ({{ value }})::varchar),
        hash({{ value }})
    )
{%- endmacro %}

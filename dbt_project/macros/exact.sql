{# Sums of doubles vary with the order of rows; sums of decimals do not. #}
{% macro exact(number) -%}
    cast({{ number }} as decimal(18, 6))
{%- endmacro %}

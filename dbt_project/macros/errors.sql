{# The error measures of a group of rows that have `units` and `actual_units`. #}

{% macro total(amount) -%}
    cast(sum({{ exact(amount) }}) as double)
{%- endmacro %}


{% macro wape(forecast='units') -%}
    {{ total('abs(' ~ forecast ~ ' - actual_units)') }} / nullif({{ total('actual_units') }}, 0)
{%- endmacro %}


{% macro bias() -%}
    {{ total('units') }} / nullif({{ total('actual_units') }}, 0) - 1
{%- endmacro %}


{% macro mape() -%}
    avg({{ exact('least(abs(units - actual_units) / actual_units, 1e11)') }}) filter (where actual_units > 0)
{%- endmacro %}

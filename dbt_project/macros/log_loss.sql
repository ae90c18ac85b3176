{# The mean log loss of a group. Being certain and wrong costs as much as one in a million. #}
{% macro log_loss(probability, happened) -%}
    avg(
        (-ln(greatest(if({{ happened }}, {{ probability }}, 1 - {{ probability }}), 0.000001)))
        ::decimal(18, 9)
    )
{%- endmacro %}

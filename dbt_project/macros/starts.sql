{#
    When an SKC or a store starts: on its planned day, unless it was really selling sooner. Up to
    two days' sales in the four weeks before are previews. `sale_days` lists its first three.
#}
{% macro planned_start(planned, sale_days) -%}
    if({{ sale_days }}[3] < {{ planned }} or {{ sale_days }}[1] < {{ planned }} - 28, {{ sale_days }}[1], {{ planned }})
{%- endmacro %}


{# The days of a list that had come by a day. #}
{% macro seen_days(days, seen_through) -%}
    [day for day in {{ days }} if day <= {{ seen_through }}]
{%- endmacro %}

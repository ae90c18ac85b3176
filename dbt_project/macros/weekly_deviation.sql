{# A week's standard deviation, read from its quantiles. Demand is skewed, and orders guard against
   its upper side, so that side counts in full when it is the wider one. #}
{% macro weekly_deviation(week) -%}
    greatest(({{ week }}.p90 - {{ week }}.p10) / 2.5631, ({{ week }}.p90 - {{ week }}.units) / 1.2816)
{%- endmacro %}

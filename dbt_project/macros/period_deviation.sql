{# A period's standard deviation, read from its quantiles. Demand is skewed, and orders guard against
   its upper side, so that side counts in full when it is the wider one. A mean above p90 rests on
   the top tenth of outcomes alone, which takes the last term at least. #}
{% macro period_deviation(row) -%}
    greatest(({{ row }}.p90 - {{ row }}.p10) / 2.5631, ({{ row }}.p90 - {{ row }}.units) / 1.2816, 3 * ({{ row }}.units - {{ row }}.p90))
{%- endmacro %}

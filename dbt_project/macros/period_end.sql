{# The last day of the day, week or month that starts on a date. #}
{% macro period_end(period_start, grain) -%}
    case {{ grain }} when 'week' then {{ period_start }} + 6 when 'month' then last_day({{ period_start }}) else {{ period_start }} end
{%- endmacro %}

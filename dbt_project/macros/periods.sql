{# The first day of the day, week or month that holds a day. #}
{% macro period_start(day, grain, week_start_isodow) -%}
    case {{ grain }} when 'week' then {{ day }} - cast((isodow({{ day }}) - {{ week_start_isodow }} + 7) % 7 as integer) when 'month' then cast(date_trunc('month', {{ day }}) as date) else {{ day }} end
{%- endmacro %}


{# The last day of the day, week or month that starts on a date. #}
{% macro period_end(period_start, grain) -%}
    case {{ grain }} when 'week' then {{ period_start }} + 6 when 'month' then last_day({{ period_start }}) else {{ period_start }} end
{%- endmacro %}


{# A row for each period from the one that starts on a date to the one that holds the last day. #}
{% macro each_period(first_start, last_day, grain) -%}
    cast(unnest(generate_series({{ first_start }}, {{ last_day }}, cast('1 ' || {{ grain }} as interval))) as date)
{%- endmacro %}


{# A clock that counts usual weeks of trade, by a store's `pattern`, and its time as a day begins. #}
{% macro trade_clock(day, pattern) -%}
    (({{ day }} - date '1900-01-01') // 7 + {{ pattern }}[isodow({{ day }})])
{%- endmacro %}


{# The usual weeks of trade in a span of days. A weekend shop's Saturday is about half of one. #}
{% macro trade(first_day, last_day, pattern) -%}
    greatest({{ trade_clock('(' ~ last_day ~ ' + 1)', pattern) }} - {{ trade_clock('(' ~ first_day ~ ')', pattern) }}, 0)
{%- endmacro %}

{#
    How surprising it is to count `observed` events where `expected` were due, when that rate was
    learned from `seen` earlier events. It is the log-likelihood ratio of two Poisson rates against
    one. For a silence it is seen * ln(1 + expected / seen), which nears `expected` as `seen` grows.
#}
{% macro surprise(observed, expected, seen) -%}
    (({{ seen }} + {{ observed }}) * ln(({{ seen }} + {{ expected }} + 1e-9) / ({{ seen }} + {{ observed }} + 1e-9)) + {{ observed }} * ln(greatest({{ observed }}, 1e-9) / greatest({{ expected }}, 1e-9)))
{%- endmacro %}


{# True if chance would give that less than once in e^8 times, or about 3,000. #}
{% macro is_surprising(observed, expected, seen) -%}
    {{ surprise(observed, expected, seen) }} >= 8
{%- endmacro %}

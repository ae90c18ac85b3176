{# Moves a forecast's quantiles in step with its reconciled mean. Adding 1 to both keeps the ratio
   tame for slow sellers, and a quantile of zero stays zero. #}
{% macro rescaled_quantiles(source, units) -%}
    {%- for quantile in ['p10', 'p50', 'p90'] -%}
        {{ exact('coalesce(' ~ source ~ '.' ~ quantile ~ ' * (' ~ units ~ ' + 1) / (' ~ source ~ '.units + 1), ' ~ units ~ ')') }} as {{ quantile }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

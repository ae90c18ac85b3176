{# The series of a level that a store and SKC's row belongs to. #}
{% macro series_of(row, level) -%}
    case when {{ level }}.by_store then {{ row }}.store || '|' || {{ row }}.skc when {{ level }}.by_skc then {{ row }}.skc else {{ row }}.subcategory end
{%- endmacro %}


{# True of the rows of int_series_history that an origin sees. #}
{% macro is_known(history, origin) -%}
    {{ origin }} between {{ history }}.known_on and {{ history }}.known_until
{%- endmacro %}


{# Where a store's stock is judged on a day: in that store once both sales and stock name stores. #}
{% macro stock_place(store, day) -%}
    if({{ day }} >= settings.stock_by_store_from, {{ store }}, 'all')
{%- endmacro %}


{# Moves quantiles in step with a reconciled mean. `share` is the part of the fitted period that is
   to come and on sale. Adding 1 keeps the ratio tame for slow sellers. #}
{% macro rescaled_quantiles(fit, share, units) -%}
    {%- for quantile, multiple in {'p10': 0.5, 'p50': 1, 'p90': 2}.items() -%}
        cast(if({{ units }} * {{ fit }}.units * {{ share }} = 0, {{ multiple }} * {{ units }}, {{ fit }}.{{ quantile }} * {{ share }} * ({{ units }} + 1) / ({{ fit }}.units * {{ share }} + 1)) as decimal(18, 6)) as {{ quantile }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

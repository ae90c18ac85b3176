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
    if({{ day }} >= (select by_store_from from {{ ref('int_stock_grain') }}), {{ store }}, 'all')
{%- endmacro %}

{# True where an adjustment or a promotion is for a row's store and product. #}
{% macro applies(plan, row) -%}
    ({{ plan }}.store is null or {{ plan }}.store = {{ row }}.store) and {{ scope_of(plan) }} = {{ row }}.scope
{%- endmacro %}


{# The products that it names, as one key to join on. #}
{% macro scope_of(plan) -%}
    coalesce('skc:' || {{ plan }}.skc, 'subcategory:' || {{ plan }}.subcategory, 'all')
{%- endmacro %}


{# A row for each key that could name a product. #}
{% macro each_scope(row) -%}
    unnest(['skc:' || {{ row }}.skc, 'subcategory:' || {{ row }}.subcategory, 'all'])
{%- endmacro %}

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


{# A digest of what an adjustment says. #}
{% macro adjustment_id(subcategory='subcategory') -%}
    left(md5(cast(row(start_date, end_date, action, {{ exact('value') }}, skc, sku, {{ subcategory }}, store, reason, author) as varchar)), 12)
{%- endmacro %}


{# Columns for the demand to come once `change` is made. Its `sure_units` carry no uncertainty. #}
{% macro adjusted_demand(to_come) -%}
    greatest({{ to_come }} + change, 0) as planned, least(sure_units, planned) as shift, (planned - shift) / nullif({{ to_come }}, 0) as stretch
{%- endmacro %}


{# A quantile of the whole period, from those columns. #}
{% macro adjusted_quantile(quantile) -%}
    sold_units + round(coalesce(({{ quantile }} - sold_units) * stretch + shift, planned), if(is_by_the_piece, 0, 6))
{%- endmacro %}

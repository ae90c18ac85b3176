{# Some rows of raw_sales, typed, with their details. #}
{% macro typed_sales(raw, columns, also=[]) -%}
    select * exclude (details)
    from ({{ typed_rows(raw, columns, ['order_id'], also + ['raw.details']) }}) as typed_lines
    left join {{ ref('stg_sales_details') }} using (source_id, details)
{%- endmacro %}


{# Joins what a sales line's order says on its other lines, as `stated`, and, where those give no
   date, in an order file, as `listed`. #}
{% macro join_order(line) -%}
    left join {{ ref('stg_order_fields') }} as stated
        on {{ line }}.source_id = stated.source_id and {{ line }}.order_id = stated.order_id
    left join (from {{ ref('stg_order_lines') }} where is_latest) as listed
        on if(stated.date is null, stated.order_id, null) = listed.order_id
{%- endmacro %}


{# The columns of money that belong to a whole order. #}
{% macro order_money() -%}
    {%- for name in ['revenue', 'total', 'shipping', 'tax', 'discount', 'refund'] -%}
        order_{{ name }}{{ ',' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

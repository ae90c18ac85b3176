{# The models that hold the rows of the data folder's files. #}
{% macro raw_models() -%}
    raw_sales raw_orders raw_inventory raw_prices raw_promotions raw_lists
{%- endmacro %}


{# The rows of some input tables, such as 'stores' or 'holidays events', in raw_lists. #}
{% macro raw_list(tables) -%}
    (
        select lists.*, files.table_name
        from {{ ref('raw_lists') }} as lists
        inner join {{ ref('raw_files') }} as files using (source_id)
        where files.table_name in {{ tables.split() }}
    )
{%- endmacro %}

{# A working table is absent if it had no data, or if the warehouse has been restored or moved. #}
{% macro duckdb__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) -%}
    {% for parent in model.depends_on.nodes if parent in graph.nodes %}
        {% set node = graph.nodes[parent] %}
        {% set is_working = node.database == 'demandhouse_working' and node.config.materialized != 'ephemeral' %}
        {% if is_working and not adapter.get_relation(node.database, node.schema, node.alias) %}
            {{ return('select 0 as failures, false as should_warn, false as should_error') }}
        {% endif %}
    {% endfor %}
    {{ default__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) }}
{%- endmacro %}

{# Of our models, the warehouse holds only the marts, and the settings that they were built with. #}
{% macro generate_database_name(custom_database_name, node) -%}
    {% set is_published = node.config.schema == 'marts' or node.name == 'raw_settings' -%}
    {% if custom_database_name == 'demandhouse_working' and is_published -%}
        {{ target.database }}
    {%- else -%}
        {{ custom_database_name or target.database }}
    {%- endif %}
{%- endmacro %}

{#
    Drops the draft's copy of each mart that this run will replace. The new ones then take their
    space, where otherwise the file would double. rpt_build_info says which data folder to read.
#}
{% macro make_room() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set drops = [] %}
        {% for key in selected_resources if key.startswith('model.') %}
            {% set node = graph.nodes[key] %}
            {% set is_replaced = node.config.database == 'demandhouse_working' and node.config.materialized == 'table' %}
            {% if is_replaced and node.schema == 'marts' and node.name != 'rpt_build_info' %}
                {% set existing = adapter.get_relation(node.database, node.schema, node.alias) %}
                {% if existing %}
                    {% do drops.append('drop ' ~ existing.type ~ ' ' ~ existing) %}
                    {% do adapter.cache_dropped(existing) %}
                {% endif %}
            {% endif %}
        {% endfor %}
        {% if drops %}
            {% do run_query(drops | join(';') ~ '; checkpoint') %}
        {% endif %}
    {% endif %}
{% endmacro %}

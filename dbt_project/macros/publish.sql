{# Hands a finished run to the plugin, which publishes it if it is complete and passed. #}
{% macro publish() %}
    {% if execute and results is defined %}
        {% set run = {'nodes': graph.nodes, 'results': results} %}
        {% do adapter.store_relation('demandhouse', none, [], '', '', run) %}
    {% endif %}
{% endmacro %}

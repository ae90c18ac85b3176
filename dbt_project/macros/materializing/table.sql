{#
    dbt builds a table under another name and swaps it in, which takes a dozen statements. Ours are
    built in a draft that nobody reads, so they take one or two. The user's own get dbt's way.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% if config.get('database') != 'demandhouse_working' %}
        {{ return(dbt.materialization_table_duckdb()) }}
    {% endif %}
    {% set table = this.incorporate(type='table') %}
    {% set is_public = config.get('contract').enforced %}
    {% set existing = load_cached_relation(this) %}
    {% if existing %}
        {% do run_query('drop ' ~ existing.type ~ ' ' ~ existing) %}
        {% do adapter.cache_dropped(existing) %}
    {% endif %}

    {% if has_nothing_to_work_on() %}
        {% if not is_public %}
            {% do store_raw_result('main', message='no data', code='SKIP', rows_affected=0) %}
            {{ return({'relations': []}) }}
        {% endif %}
        {% set code, language = 'create table ' ~ table ~ get_table_columns_and_constraints(), 'sql' %}
    {% elif model.language == 'python' %}
        {% set code, language = storing_python(table), 'python' %}
    {% else %}
        {% set code, language = duckdb__create_table_as(false, table, sql, table_options=''), 'sql' %}
    {% endif %}

    {% call statement('main', language=language, auto_begin=false) -%}
        {{ code }}{{ comments_on(table) if is_public }}
    {%- endcall %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}


{# True where dbt_project.yml says that a stage `needs` the rows of a model, and it has none. #}
{% macro has_nothing_to_work_on() %}
    {% set needed = model.meta.get('needs') %}
    {% if needed in (none, model.name) %}
        {{ return(false) }}
    {% endif %}
    {% set rows = graph.nodes['model.demandhouse.' ~ needed].relation_name %}
    {{ return(not run_query('select 1 from ' ~ rows ~ ' limit 1')) }}
{% endmacro %}


{% macro storing_python(table) -%}
{{ compiled_code }}

def materialize(rows, session):
    from demandhouse.warehouse.storing import store

    store(session, {{ table | string | tojson }}, rows)
{% endmacro %}


{% macro comments_on(table) %}
    ;comment on table {{ table }} is {{ duckdb_escape_comment(model.description) }}
    {%- for name, column in model.columns.items() %}
    ;comment on column {{ table }}.{{ adapter.quote(name) }} is {{ duckdb_escape_comment(column.description) }}
    {%- endfor %}
{% endmacro %}

{#
    A plain table. dbt's own `table` is built under another name and swapped in, which takes a dozen
    statements. Ours are built in a draft that nobody reads, so they need no swap. A model with no
    data to work on never gets here: see demandhouse/warehouse/skipping.py.
#}
{% materialization draft_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set table = this.incorporate(type='table') %}
    {% set is_public = config.get('schema') == 'marts' %}
    {% set existing = load_cached_relation(this) %}
    {% if existing %}
        {% do adapter.execute('drop ' ~ existing.type ~ ' ' ~ existing) %}
        {% do adapter.cache_dropped(existing) %}
    {% endif %}

    {% do get_assert_columns_equivalent(sql) if is_public and model.language == 'sql' %}

    {% call statement('main', language=model.language, auto_begin=false) -%}
        {%- if model.language == 'python' -%}
            {{ storing_python(table, is_public) }}
        {%- elif is_public %}
            create table {{ table }} {{ get_table_columns_and_constraints() }};
            {{ comments_on(table) }}
            insert into {{ table }} by name
            select * from (
{{ sql }}
            )
        {% else %}
            create table {{ table }} as (
{{ sql }}
            )
        {% endif %}
    {%- endcall %}
    {% do adapter.execute(comments_on(table)) if is_public and model.language == 'python' %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}


{% macro storing_python(table, is_public) -%}
{{ compiled_code }}

def materialize(rows, session):
    from demandhouse.warehouse.storing import store

    store(session, {{ table | string | tojson }}, rows, copy={{ is_public }})
{% endmacro %}


{# In one transaction, as each commit waits for the disk. #}
{% macro comments_on(table) %}
    begin;
    comment on table {{ table }} is {{ duckdb_escape_comment(model.description) }};
    {%- for name, column in model.columns.items() %}
    comment on column {{ table }}."{{ name }}" is '{{ column.description | replace("'", "''") }}';
    {%- endfor %}
    commit;
{% endmacro %}

{#
    A plain table. dbt's own `table` is built under another name and swapped in, which takes a dozen
    statements. Ours are built in a draft that nobody reads, so they take one or two.
#}
{% materialization draft_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set table = this.incorporate(type='table') %}
    {% set is_public = config.get('schema') == 'marts' %}
    {% set existing = load_cached_relation(this) %}
    {% set is_renewed = existing and can_be_renewed(existing) %}
    {% if existing and not is_renewed %}
        {% do run_query('drop ' ~ existing.type ~ ' ' ~ existing) %}
        {% do adapter.cache_dropped(existing) %}
    {% endif %}

    {% set has_no_data = has_nothing_to_work_on() %}
    {% if has_no_data and not is_public %}
        {% do store_raw_result('main', message='no data', code='SKIP', rows_affected=0) %}
        {{ return({'relations': []}) }}
    {% endif %}

    {% set language = 'sql' if has_no_data else model.language %}
    {% do get_assert_columns_equivalent(sql) if is_public and not has_no_data and language == 'sql' %}

    {% call statement('main', language=language, auto_begin=false) -%}
        {%- if language == 'python' -%}
            {{ storing_python(table, is_public) }}
        {%- elif is_renewed %}
            {{ comments_on(table) }}
            {{ renewing_rows(table) }}
        {%- elif is_public %}
            create table {{ table }} {{ get_table_columns_and_constraints() }};
            {{ comments_on(table) }}
            {{ '' if has_no_data else inserting_rows(table) }}
        {% else %}
            create table {{ table }} as (
{{ sql }}
            )
        {% endif %}
    {%- endcall %}
    {% do run_query(comments_on(table)) if is_public and language == 'python' %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}


{# True where dbt_project.yml says that a stage `needs` the rows of a model, and it has none. #}
{% macro has_nothing_to_work_on() %}
    {% set needed = model.meta.get('needs') %}
    {% if needed in (none, model.name) %}
        {{ return(false) }}
    {% endif %}
    {{ return(not run_query('select 1 from ' ~ relation_named(needed) ~ ' limit 1')) }}
{% endmacro %}


{% macro inserting_rows(table, condition='true') %}
    {% for part in parts_of_rows() %}
        insert into {{ table }} by name
        select * from (
{{ sql }}
        ) where {{ condition }} and {{ part }};
    {% endfor %}
{% endmacro %}


{# Conditions that share out a mart's rows, in order. Millions are quicker to group and sort in parts. #}
{% macro parts_of_rows() %}
    {% if not model.meta.get('in_parts_like') %}
        {{ return(['true']) }}
    {% endif %}
    {% set day = model.meta.renewed_by %}
    {% set query %}
        select min({{ day }})::varchar, max({{ day }}) + 1 - min({{ day }})
        from {{ relation_named(model.meta.in_parts_like) }}
    {% endset %}
    {% set first, days = run_query(query)[0] %}
    {% set parts = [] %}
    {% for part in range(5) if days %}
        {% set start = "date '%s' + %d" % (first, days * part // 5) %}
        {% set stop = "date '%s' + %d" % (first, days * (part + 1) // 5) %}
        {% do parts.append(day ~ ' >= ' ~ start ~ ' and ' ~ day ~ ' < ' ~ stop) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro relation_named(name) %}
    {{ return(graph.nodes['model.demandhouse.' ~ name].relation_name) }}
{% endmacro %}


{% macro storing_python(table, is_public) -%}
{{ compiled_code }}

def materialize(rows, session):
    from demandhouse.warehouse.storing import store

    store(session, {{ table | string | tojson }}, rows, copy={{ is_public }})
{% endmacro %}


{% macro comments_on(table) %}
    comment on table {{ table }} is {{ duckdb_escape_comment(model.description) }};
    {%- for name, column in model.columns.items() %}
    comment on column {{ table }}."{{ name }}" is '{{ column.description | replace("'", "''") }}';
    {%- endfor %}
{% endmacro %}

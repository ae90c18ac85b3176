{#
    A plain table. dbt's own `table` is built under another name and swapped in, which takes a dozen
    statements. Ours are built in a draft that nobody reads, so they take one or two.
#}
{% materialization draft_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set table = this.incorporate(type='table') %}
    {% set is_public = config.get('contract').enforced %}
    {% set existing = load_cached_relation(this) %}
    {% if existing %}
        {% do run_query('drop ' ~ existing.type ~ ' ' ~ existing) %}
        {% do adapter.cache_dropped(existing) %}
    {% endif %}

    {% set has_no_data = has_nothing_to_work_on() %}
    {% if has_no_data and not is_public %}
        {% do store_raw_result('main', message='no data', code='SKIP', rows_affected=0) %}
        {{ return({'relations': []}) }}
    {% endif %}

    {% call statement('main', language=model.language, auto_begin=false) -%}
        {%- if model.language == 'python' -%}
            {{ storing_python(table) }}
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


{% macro inserting_rows(table) %}
    {% do get_assert_columns_equivalent(sql) %}
    {% set parts = model.meta.get('in_parts') %}
    {% for condition in (conditions_of_parts(parts.column, parts.like) if parts else ['true']) %}
        insert into {{ table }} by name
        select * from (
{{ sql }}
        ) where {{ condition }};
    {% endfor %}
{% endmacro %}


{# Ranges of a column, in order, that each hold about three million rows of the model `like`. #}
{% macro conditions_of_parts(column, like) %}
    {% set query %}
        with counts as (
            select {{ column }} as value, sum(count(*)) over (order by value) // 3000000 as part
            from {{ relation_named(like) }}
            group by value
        )
        select min(value)::varchar from counts group by part order by part offset 1
    {% endset %}
    {% set starts, conditions = run_query(query).columns[0].values() | list, [] %}
    {% for start in [none] + starts %}
        {% set stop = starts[loop.index0] if not loop.last %}
        {% do conditions.append(
            (column ~ " >= '" ~ start ~ "'" if start else 'true')
            ~ ' and ' ~ (column ~ " < '" ~ stop ~ "'" if stop else 'true')
        ) %}
    {% endfor %}
    {{ return(conditions) }}
{% endmacro %}


{% macro relation_named(name) %}
    {{ return(graph.nodes['model.demandhouse.' ~ name].relation_name) }}
{% endmacro %}


{% macro storing_python(table) -%}
{{ compiled_code }}

def materialize(rows, session):
    from demandhouse.warehouse.storing import store

    store(session, {{ table | string | tojson }}, rows)
{% endmacro %}


{% macro comments_on(table) %}
    comment on table {{ table }} is {{ duckdb_escape_comment(model.description) }};
    {%- for name, column in model.columns.items() %}
    comment on column {{ table }}."{{ name }}" is '{{ column.description | replace("'", "''") }}';
    {%- endfor %}
{% endmacro %}

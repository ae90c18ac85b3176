{#
    Writing a large mart costs more than working out its rows, and doubles the file until its old
    blocks are free. So one whose `meta` says `renewed_by: <a date column>` keeps the stored rows
    before the first date on which they differ from today's.
#}
{% macro can_be_renewed(table) %}
    {% if flags.FULL_REFRESH or not table.is_table or not model.meta.get('renewed_by') %}
        {{ return(false) }}
    {% endif %}
    {# A release or a user may have changed its columns, constraints or collations. #}
    {% set query %}
        create or replace temp table {{ table.identifier }} {{ get_table_columns_and_constraints() }};
        select count(distinct sql[instr(sql, '('):]) = 1
        from duckdb_tables()
        where
            table_name = '{{ table.identifier }}'
            and (temporary or database_name = current_database() and schema_name = '{{ table.schema }}')
    {% endset %}
    {% set is_as_promised = run_query(query)[0][0] %}
    {% do run_query('drop table temp.' ~ table.identifier) %}
    {{ return(is_as_promised) }}
{% endmacro %}


{% macro renewing_rows(table) %}
    {% set day = model.meta.renewed_by %}
    {# DuckDB would sort the rows only to add them up. #}
    {% set unsorted = sql.split('\norder by ')[0] %}
    {% set query %}
        with
        stored as ({{ digests_by(day, table) }}),
        current as ({{ digests_by(day, '(\n' ~ unsorted ~ '\n)') }})

        select coalesce(min({{ day }}), 'infinity')::varchar
        from stored full outer join current using ({{ day }})
        where stored.digest is distinct from current.digest
    {% endset %}
    {% set is_stale = day ~ " >= '" ~ run_query(query)[0][0] ~ "'" %}
    delete from {{ table }} where {{ is_stale }} or {{ day }} is null;
    {{ inserting_rows(table, is_stale) }}
{% endmacro %}


{% macro digests_by(day, rows) %}
    select {{ day }}, sum(hash({{ digest(model.columns | list) }})) as digest
    from {{ rows }}
    group by {{ day }}
{% endmacro %}

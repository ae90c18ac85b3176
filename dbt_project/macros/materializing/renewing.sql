{#
    Writing a large mart costs more than working out its rows, and doubles the file until its old
    blocks are free. So one whose `meta` says `renewed_by: <a date column>` keeps the stored rows
    before the first date on which they differ from today's.
#}
{% macro can_be_renewed(table) %}
    {% if flags.FULL_REFRESH or not table.is_table or not model.meta.get('renewed_by') %}
        {{ return(false) }}
    {% endif %}
    {% set stored = get_column_schema_from_query('from ' ~ table) %}
    {% set promised = get_column_schema_from_query(get_empty_schema_sql(model.columns)) %}
    {{ return(format_columns(stored) == format_columns(promised)) }}
{% endmacro %}


{% macro renewing_rows(table) %}
    {% set day = model.meta.renewed_by %}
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

"""Drops the tables of models that an earlier release had and this one has not."""

import duckdb

from demandhouse.warehouse.stored import has_table


def drop_retired_relations(
    connection: duckdb.DuckDBPyConnection, ours: list[tuple[str, str]], kept: list[tuple[str, str]]
) -> None:
    """Only names that a build recorded are dropped, so an analyst's own tables never are.

    Tables that are `kept` from build to build go unrecorded, or an older release would drop them.
    """
    if has_table(connection, "meta", "relations"):
        recorded = connection.execute("""
            select table_schema, table_name, if(table_type = 'VIEW', 'view', 'table')
            from information_schema.tables
            inner join meta.relations using (table_schema, table_name)
        """).fetchall()
        for schema, name, kind in recorded:
            if (schema, name) not in ours:
                connection.execute(f'drop {kind} "{schema}"."{name}"')
    connection.execute("""
        create schema if not exists meta;
        create or replace table meta.relations (table_schema varchar, table_name varchar);
        comment on table meta.relations is 'The tables and views that a build replaces.'
    """)
    replaced = zip(*(each for each in ours if each not in kept), strict=True)
    connection.execute("insert into meta.relations select unnest(?), unnest(?)", list(replaced))

"""Drops the tables of models that an earlier release had and this one has not."""

import duckdb

from demandhouse.warehouse.stored import has_table


def drop_retired_relations(
    connection: duckdb.DuckDBPyConnection, ours: list[tuple[str, str]], kept: list[tuple[str, str]]
) -> None:
    """Only names that a build recorded are dropped, so an analyst's own tables never are.

    Tables that are `kept` from build to build are listed apart, or older releases would drop them.
    """
    if has_table(connection, "meta", "relations"):
        recorded = connection.execute("""
            select table_schema, table_name, if(table_type = 'VIEW', 'view', 'table')
            from information_schema.tables
            inner join meta.relations using (table_schema, table_name)
            where table_catalog = current_database()
        """).fetchall()
        for schema, name, kind in recorded:
            if (schema, name) not in ours:
                connection.execute(f'drop {kind} "{schema}"."{name}"')
    replaced = [each for each in ours if each not in kept]
    _record(connection, "relations", replaced, "The tables and views that a build replaces.")
    _record(connection, "kept_relations", kept, "The tables that each build adds to.")


def _record(
    connection: duckdb.DuckDBPyConnection, table: str, names: list[tuple[str, str]], comment: str
) -> None:
    connection.execute(f"""
        create schema if not exists meta;
        create or replace table meta.{table} (table_schema varchar, table_name varchar);
        comment on table meta.{table} is '{comment}'
    """)
    columns = [[schema for schema, _ in names], [name for _, name in names]]
    connection.execute(f"insert into meta.{table} select unnest(?), unnest(?)", columns)

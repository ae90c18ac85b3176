"""Drops the tables of models that an earlier release had and this one has not."""

import duckdb

from demandhouse.warehouse.stored import has_table


def drop_working_tables(draft: duckdb.DuckDBPyConnection) -> None:
    """Those that an earlier release left in the warehouse, whose old rows a model might read."""
    for schema, name, kind in _recorded(draft):
        if schema != "marts" and name != "raw_settings":
            draft.execute(f'drop {kind} "{schema}"."{name}"')


def drop_retired_relations(
    connection: duckdb.DuckDBPyConnection, ours: list[tuple[str, str]], kept: list[tuple[str, str]]
) -> None:
    """Tables that are `kept` between builds are listed apart, or older releases would drop them."""
    for schema, name, kind in _recorded(connection):
        if (schema, name) not in ours:
            connection.execute(f'drop {kind} "{schema}"."{name}"')
    replaced = [each for each in ours if each not in kept]
    _record(connection, "relations", replaced, "The tables and views that a build replaces.")
    _record(connection, "kept_relations", kept, "The tables that each build adds to.")


def _recorded(connection: duckdb.DuckDBPyConnection) -> list[tuple[str, str, str]]:
    """Only names that a build recorded are dropped, so an analyst's own tables never are."""
    if not has_table(connection, "meta", "relations"):
        return []
    return connection.execute("""
        select table_schema, table_name, if(table_type = 'VIEW', 'view', 'table')
        from information_schema.tables
        inner join meta.relations using (table_schema, table_name)
        where table_catalog = current_database()
    """).fetchall()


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

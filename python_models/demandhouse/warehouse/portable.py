"""Copies a database into the file format that DuckDB 1.x, and so most BI drivers, can read."""

from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import duckdb

from demandhouse.warehouse.stored import quoted

STORAGE_VERSION = "v1.0.0"


def is_portable(connection: duckdb.DuckDBPyConnection) -> bool:
    query = "select tags from duckdb_databases() where database_name = current_database()"
    return connection.execute(query).fetchall()[0][0]["storage_version"] == f"{STORAGE_VERSION}+"


def copy_as_portable(source: Path, destination: Path) -> None:
    """For a file that a client created before the first build, in DuckDB's newest format."""
    source_text, destination_text = (quoted(str(path), "'") for path in (source, destination))
    with duckdb.connect(config={"temp_directory": f"{destination}.tmp"}) as connection:
        # Its own copy of the rows would fail on a table that refers to itself.
        connection.execute(f"""
            attach {source_text} as source (read_only);
            attach {destination_text} as destination (storage_version '{STORAGE_VERSION}');
            copy from database source to destination (schema)
        """)
        columns = _stored_columns(connection)
        parents, conditions = _foreign_keys(connection)
        for table in TopologicalSorter({each: parents[each] for each in columns}).static_order():
            _copy_rows(connection, table, columns[table], conditions[table])


def _stored_columns(connection: duckdb.DuckDBPyConnection) -> dict[str, str]:
    rows = connection.execute("""
        select schema_name, table_name, list(column_name order by column_index)
        from duckdb_columns() semi join duckdb_tables() using (database_name, table_oid)
        where database_name = 'source' and not is_generated
        group by all
    """).fetchall()
    return {_name(schema, table): ", ".join(map(quoted, names)) for schema, table, names in rows}


def _foreign_keys(
    connection: duckdb.DuckDBPyConnection,
) -> tuple[dict[str, set[str]], dict[str, list[str]]]:
    """The other tables that each refers to, and what a row needs of its own table to go in."""
    parents, conditions = defaultdict(set), defaultdict(list)
    for schema, table, parent, columns, keys in connection.execute("""
        select
            keys.schema_name, keys.table_name, parents.table_name,
            constraint_column_names, referenced_column_names
        from duckdb_constraints() as keys
        inner join duckdb_tables() as parents
            on keys.schema_oid = parents.schema_oid
            and lower(referenced_table) = lower(parents.table_name)
        where keys.database_name = 'source' and parents.database_name = 'source'
    """).fetchall():
        name = _name(schema, table)
        if parent != table:
            parents[name].add(_name(schema, parent))
            continue
        pairs = list(zip(map(quoted, columns), map(quoted, keys), strict=True))
        is_blank = " or ".join(f"waiting.{column} is null" for column, _ in pairs)
        matches = " and ".join(f"waiting.{column} = copied.{key}" for column, key in pairs)
        conditions[name].append(
            f"({is_blank} or exists (from destination.{name} as copied where {matches}))"
        )
    return parents, conditions


def _copy_rows(
    connection: duckdb.DuckDBPyConnection, table: str, columns: str, conditions: list[str]
) -> None:
    """Rows that refer to rows of their own table go in a generation at a time."""
    if not conditions:
        connection.execute(f"insert into destination.{table} select {columns} from source.{table}")
        return
    is_ready = " and ".join(conditions)
    connection.execute(f"create or replace table waiting as select {columns} from source.{table}")
    take_ready = f"create or replace table ready as from waiting where {is_ready}"
    while connection.execute(take_ready).fetchall() != [(0,)]:
        connection.execute(f"""
            delete from waiting where {is_ready};
            insert into destination.{table} from ready
        """)
    # Rows that refer to each other in a ring fail here, and so are never left out.
    connection.execute(f"insert into destination.{table} from waiting")


def _name(schema: str, table: str) -> str:
    return f"{quoted(schema)}.{quoted(table)}"

"""Makes what a Python model returns into a table, or a view of its files."""

import glob
from typing import Any

import duckdb
import pyarrow.parquet as pq

from demandhouse.computing.files import Files
from demandhouse.warehouse.stored import quoted


def store(session: duckdb.DuckDBPyConnection, name: str, rows: Any, copy: bool = False) -> None:
    """With `copy` it is always a table, as the warehouse must not depend on other files."""
    if isinstance(rows, Files) and rows.paths:
        session.execute(f"create {'table' if copy else 'view'} {name} as {_query(session, rows)}")
        return
    session.register("model_rows", rows.schema.empty_table() if isinstance(rows, Files) else rows)
    session.execute(f"create table {name} as from model_rows")
    session.unregister("model_rows")


def _query(session: duckdb.DuckDBPyConnection, files: Files) -> str:
    """A column that is null throughout is said to be, which spares every query the work on it."""
    filled, types = _filled_columns(files), session.from_arrow(files.schema.empty_table()).types
    values = {name: quoted(name) if name in filled else "null" for name in files.schema.names}
    values |= {name: f"{each}[file_index::bigint + 1]" for name, each in files.numbers.items()}
    columns = ", ".join(
        f"cast({value} as {kind}) as {quoted(name)}"
        for (name, value), kind in zip(values.items(), types, strict=True)
    )
    # DuckDB takes every path for a pattern.
    paths = ", ".join(quoted(glob.escape(str(path)), "'") for path in files.paths)
    return f"select {columns} from read_parquet([{paths}], hive_partitioning = false)"


def _filled_columns(files: Files) -> set[str]:
    filled = set()
    for metadata in map(pq.read_metadata, files.paths):
        for group in map(metadata.row_group, range(metadata.num_row_groups)):
            for chunk in map(group.column, range(group.num_columns)):
                if not chunk.is_stats_set or chunk.statistics.null_count < chunk.num_values:
                    filled.add(chunk.path_in_schema.split(".")[0])
    return filled

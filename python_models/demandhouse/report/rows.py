"""Runs the report's queries. Each one's rows go by its file's name."""

from pathlib import Path
from typing import Any

import duckdb

from demandhouse.warehouse.contracts import use_marts

MOST_LIST_ROWS = 50_000
_QUERIES = Path(__file__).parent / "queries"


def prepare(connection: duckdb.DuckDBPyConnection) -> bool:
    """Defines what the queries share. False if the warehouse lacks something that they read."""
    is_current = use_marts(connection)
    for path in sorted((_QUERIES / "shared").glob("*.sql")):
        connection.execute(path.read_text("utf-8"))
    return is_current


def as_records(connection: duckdb.DuckDBPyConnection, folder: str = "") -> dict[str, list[Any]]:
    return {name: rows.to_arrow_table().to_pylist() for name, rows in _run(connection, folder)}


def work_lists(connection: duckdb.DuckDBPyConnection) -> dict[str, dict[str, Any]]:
    """Each list's first rows, by column as that packs smaller, and how many it has in all."""
    lists = {}
    for name, rows in _run(connection, "lists"):
        shown = rows.limit(MOST_LIST_ROWS).to_arrow_table()
        total = len(shown) if len(shown) < MOST_LIST_ROWS else len(rows)
        lists[name] = {"columns": shown.to_pydict(), "shown": len(shown), "total": total}
    return lists


def _run(
    connection: duckdb.DuckDBPyConnection, folder: str
) -> list[tuple[str, duckdb.DuckDBPyRelation]]:
    paths = sorted((_QUERIES / folder).glob("*.sql"))
    return [(path.stem, connection.sql(path.read_text("utf-8"))) for path in paths]

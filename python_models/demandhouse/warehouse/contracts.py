"""Lets a query of today's marts read a warehouse that an earlier release built."""

from collections.abc import Iterator
from functools import cache

import duckdb
import yaml

from demandhouse.warehouse.project import PROJECT
from demandhouse.warehouse.stored import quoted


def use_marts(connection: duckdb.DuckDBPyConnection) -> bool:
    """Makes each mart's bare name mean the mart, and says whether all are as this release has them.

    A table or column that is missing reads as empty.
    """
    connection.execute("use marts")
    stored = dict(
        connection.sql("""
            select table_name, list(column_name) from duckdb_columns()
            where database_name = current_database() and schema_name = 'marts'
            group by table_name
        """).fetchall()
    )
    [(database,)] = connection.sql("select current_database()").fetchall()
    is_current = True
    for mart, columns in _contracts().items():
        if missing := [name for name in columns if name not in stored.get(mart, [])]:
            blanks = ", ".join(f'null::{columns[name]} as "{name}"' for name in missing)
            rows = f"*, {blanks} from {quoted(database)}.marts.{mart}"
            rows = rows if mart in stored else f"{blanks} where false"
            connection.execute(f"create or replace temporary view {mart} as select {rows}")
            is_current = False
    return is_current


@cache
def _contracts() -> dict[str, dict[str, str]]:
    """The type of each column of each mart."""
    return {
        model["name"]: {column["name"]: column["data_type"] for column in model["columns"]}
        for model in _models()
        if model.get("config", {}).get("schema") == "marts"
    }


def _models() -> Iterator[dict]:
    for path in (PROJECT / "models").rglob("*.yml"):
        if path.name.startswith(("dim_", "fct_", "rpt_")):
            yield from yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)["models"]

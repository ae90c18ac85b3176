"""Opening a warehouse file, and what it records about its last build."""

import re
from pathlib import Path
from typing import NamedTuple

import duckdb

from demandhouse.errors import UserError

# Raise this, here and in rpt_build_info, when an older release would damage the stored history.
FORMAT_VERSION = 1
SYNTHETIC_NOTICE = "This is synthetic data, which says nothing about real demand or accuracy."


class LastBuild(NamedTuple):
    data_folder: Path
    is_demo: bool


def open_read_only(path: Path) -> duckdb.DuckDBPyConnection:
    """A connection to a warehouse whose format this release understands."""
    if not path.exists():
        raise UserError(f"There is no warehouse at {path}. Build it first.")
    try:
        # The prefix stops DuckDB from taking the file for another kind of database.
        connection = duckdb.connect(f"duckdb:{path}", read_only=True)
    except duckdb.Error as error:
        raise UserError(explain_failure_to_open(path, error)) from None
    if has_table(connection, "marts", "rpt_build_info"):
        _refuse_newer_format(connection, path)
    return connection


def explain_failure_to_open(path: Path, error: duckdb.Error) -> str:
    if holder := re.search(r"(?:lock is held|already open) in\s+(.*?\(PID \d+\))", str(error)):
        return f"{path} is open in {holder[1]}. Close that connection, or make it read-only."
    return f"Cannot open {path}: {' '.join(str(error).split())}"


def has_table(connection: duckdb.DuckDBPyConnection, schema: str, table: str) -> bool:
    query = "select 1 from duckdb_tables() where schema_name = ? and table_name = ?"
    return bool(connection.execute(query, [schema, table]).fetchall())


def last_build(connection: duckdb.DuckDBPyConnection) -> LastBuild | None:
    if not has_table(connection, "marts", "rpt_build_info"):
        return None
    rows = connection.execute("select data_folder, is_demo from marts.rpt_build_info").fetchall()
    return LastBuild(Path(rows[0][0]), rows[0][1]) if rows else None


def _refuse_newer_format(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    query = "select format_version from marts.rpt_build_info where format_version > ?"
    if newer := connection.execute(query, [FORMAT_VERSION]).fetchall():
        connection.close()
        raise UserError(
            f"{path} has format version {newer[0][0]}, and this Demandhouse knows versions up to "
            f"{FORMAT_VERSION}. Upgrade Demandhouse. The file is unchanged."
        )

"""What a Python model needs from dbt's DuckDB session."""

from pathlib import Path
from tempfile import gettempdir

import duckdb

from demandhouse.computing.job import Job
from demandhouse.config.settings import ComputingSettings
from demandhouse.warehouse.location import SHARDS


def work_folder(session: duckdb.DuckDBPyConnection) -> Path:
    """The draft's folder or, for a database in memory, the system's temporary one."""
    query = "select path from duckdb_databases() where database_name = current_database()"
    [(path,)] = session.execute(query).fetchall()
    return Path(path).parent if path else Path(gettempdir())


def start_job(session: duckdb.DuckDBPyConnection, settings: ComputingSettings) -> Job:
    return Job(settings, work_folder(session) / SHARDS)


def apply_limits(session: duckdb.DuckDBPyConnection, settings: ComputingSettings) -> None:
    """They hold for the whole run. Past the memory limit, DuckDB spills beside the draft."""
    for name in ("threads", "memory_limit"):
        if limit := getattr(settings, name):
            session.execute(f"set {name} = ?", [limit])

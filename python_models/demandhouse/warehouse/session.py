"""What a Python model needs from dbt's DuckDB session."""

from pathlib import Path
from tempfile import gettempdir

import duckdb

from demandhouse.computing.job import Job
from demandhouse.config.settings import ComputingSettings
from demandhouse.warehouse.location import SHARDS
from demandhouse.warehouse.stored import file_of


def work_folder(session: duckdb.DuckDBPyConnection) -> Path:
    """The draft's folder or, for a database in memory, the system's temporary one."""
    path = file_of(session)
    return path.parent if path else Path(gettempdir())


def start_job(session: duckdb.DuckDBPyConnection, settings: ComputingSettings) -> Job:
    return Job(settings, work_folder(session) / SHARDS)


def apply_limits(session: duckdb.DuckDBPyConnection, settings: ComputingSettings) -> None:
    """They hold for the whole run. Past the memory limit, DuckDB spills beside the draft."""
    for name in ("threads", "memory_limit"):
        if limit := getattr(settings, name):
            session.execute(f"set {name} = ?", [limit])

"""Which data folder a run reads, and its configuration."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import duckdb

from demandhouse.config.load import load_config
from demandhouse.config.run import RunConfig
from demandhouse.errors import UserError
from demandhouse.warehouse.stored import LastBuild, last_build

DATA_VARIABLE = "DEMANDHOUSE_DATA"
OWN_VARIABLE_PREFIX = "own_"


def configure_run(draft: duckdb.DuckDBPyConnection, variables: Mapping[str, Any]) -> RunConfig:
    """The configuration for a run in `draft`, with dbt's --vars on top."""
    last = last_build(draft)
    folder = choose_data_folder(last)
    is_demo = folder is None
    if folder is None:
        folder = _write_demo_beside(draft)
    settings = {
        name: value for name, value in variables.items() if not name.startswith(OWN_VARIABLE_PREFIX)
    }
    return load_config(folder, settings, is_demo=is_demo)


def choose_data_folder(last: LastBuild | None) -> Path | None:
    """The folder named, or else the last build's. None stands for the demo."""
    if named := os.environ.get(DATA_VARIABLE):
        return Path(named).expanduser()
    if last is None or last.is_demo:
        return None
    if not last.data_folder.is_dir():
        raise UserError(
            f"This warehouse was built from {last.data_folder}, which is gone. "
            f"Name the data folder, as DATA or in {DATA_VARIABLE}."
        )
    return last.data_folder


def _write_demo_beside(draft: duckdb.DuckDBPyConnection) -> Path:
    from demandhouse.demo import write_demo

    query = "select path from duckdb_databases() where database_name = current_database()"
    folder = Path(draft.execute(query).fetchall()[0][0]).parent / "demo"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    write_demo(folder)
    return folder

"""Runs dbt for the commands. It runs in this process, so that a kill leaves no child behind."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import click
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.exceptions import DbtUsageException
from dbt.cli.main import cli, dbtRunner, dbtRunnerResult

from demandhouse.errors import UserError
from demandhouse.warehouse.data_folder import DATA_VARIABLE
from demandhouse.warehouse.dbt_errors import hide_needless_tracebacks
from demandhouse.warehouse.draft import file_state
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.parses import sharing_parse
from demandhouse.warehouse.progress import Progress, failures
from demandhouse.warehouse.project import assemble_project
from demandhouse.warehouse.variables import check_variables, set_variables_aside


def build_warehouse(warehouse: Warehouse, data: Path | None, options: Sequence[str]) -> bool:
    """Run `dbt build` on a locked warehouse, and say whether it published our tables.

    Raises UserError if it failed.
    """
    with _session(warehouse, data):
        before = file_state(warehouse.path)
        click.echo(f"Building {warehouse.path} ...")
        check_variables(options)
        with sharing_parse(warehouse):
            # The user's own models may read any of the variables.
            outcome, notes = _build_quietly(
                options if warehouse.own_models.is_dir() else set_variables_aside(options)
            )
        if isinstance(outcome.exception, DbtUsageException):
            raise UserError(f"{outcome.exception} Usage: demandhouse build [DATA] [DBT OPTIONS]")
        if not outcome.success:
            log = f"The full log is {warehouse.logs / 'dbt.log'}"
            raise UserError("\n".join([*failures(outcome, warehouse.path), "", *notes, log]))
        for note in notes:
            click.echo(note)
        built = {result.node.name for result in getattr(outcome.result, "results", [])}
        return "rpt_build_info" in built and file_state(warehouse.path) != before


def run_plain_dbt(warehouse: Warehouse, arguments: Sequence[str]) -> None:
    """Run dbt with its own output, and exit as it does."""
    check_variables(arguments)
    # The plugin locks again if it needs the database, which `docs serve` does not.
    with warehouse.locked():
        _point_dbt_at(warehouse)
    cli(list(arguments), prog_name="demandhouse dbt")


@contextmanager
def _session(warehouse: Warehouse, data: Path | None) -> Iterator[None]:
    if data:
        os.environ[DATA_VARIABLE] = str(data)
    handler = signal.signal(signal.SIGINT, _stop_at_once)
    try:
        _point_dbt_at(warehouse)
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _point_dbt_at(warehouse: Warehouse) -> None:
    project = assemble_project(warehouse)
    os.environ.update(
        {
            "DBT_ENGINE_PROJECT_DIR": str(project),
            "DBT_ENGINE_PROFILES_DIR": str(project),
            "DBT_ENGINE_TARGET_PATH": str(warehouse.target),
            "DBT_ENGINE_LOG_PATH": str(warehouse.logs),
            # Or `dbt clean` refuses that target folder, as it is outside the project.
            "DBT_ENGINE_CLEAN_PROJECT_FILES_ONLY": "false",
        }
    )


def _build_quietly(options: Sequence[str]) -> tuple[dbtRunnerResult, list[str]]:
    hide_needless_tracebacks()
    progress = Progress()
    quietly = ["--log-level=none", "--log-level-file=info", "--no-use-colors"]
    outcome = dbtRunner(callbacks=[progress]).invoke(["build", *quietly, *options])
    progress.close()
    DuckDBConnectionManager.close_all_connections()
    return outcome, list(dict.fromkeys(progress.notes))


def _stop_at_once(*_: object) -> NoReturn:
    # dbt would wait for a fit to finish, and a build is safe to abandon at any point.
    os.write(sys.stderr.fileno(), b"\nStopped. The warehouse holds the last complete build.\n")
    os._exit(130)

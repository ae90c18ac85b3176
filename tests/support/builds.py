"""Whole builds of the real project. Each costs a minute or more, so tests share the demo's."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import duckdb
import pytest
from filelock import FileLock

from demandhouse.warehouse.location import WORKING, Warehouse
from demandhouse.warehouse.working_tables import WorkingTables


class Build(NamedTuple):
    warehouse: Path  # Shared: open it read-only, or copy it.
    output: str


def clean_environment():
    """This process's environment, less whatever would point a build at someone's own files."""
    ours = ("DEMANDHOUSE_", "DBT_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def with_working_tables(warehouse):
    """A read-only connection that can name the working tables too."""
    connection = duckdb.connect(warehouse, read_only=True)
    connection.execute(f"detach database if exists {WORKING}")
    WorkingTables(Warehouse(warehouse)).read_with(connection)
    return connection


def run(*command, folder=None, environment=None):
    """The output of a command that must succeed."""
    process = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=environment or clean_environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert process.returncode == 0, process.stdout
    return process.stdout


@pytest.fixture(scope="session")
def demo_build(tmp_path_factory):
    """`demandhouse build` in an empty folder, run once however many workers ask for it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "demo_build"
    output = folder.with_suffix(".txt")
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            folder.mkdir()
            printed = run(sys.executable, "-m", "demandhouse", "build", folder=folder)
            output.write_text(printed, "utf-8")
    assert output.exists(), "The demo failed to build. The first test that used it shows why."
    return Build(folder / "warehouse.duckdb", output.read_text("utf-8"))

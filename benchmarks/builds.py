import os
import sys
import time
from compileall import compile_dir
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, check_call
from typing import NamedTuple

import click
import psutil

from demandhouse.warehouse.location import WAREHOUSE_VARIABLE


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # at the peak, workers included

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s and {self.gigabytes:.1f} GB"


def timed_build(warehouse: Path, *arguments: str | Path, **environment: str) -> Cost:
    return timed(warehouse, "build", *arguments, **environment)


def timed(warehouse: Path, *arguments: str | Path, **environment: str) -> Cost:
    """Runs `demandhouse` in a process of its own."""
    started, peak = time.perf_counter(), 0
    run = psutil.Popen(
        [sys.executable, "-m", "demandhouse", *arguments],
        env=os.environ | environment | {WAREHOUSE_VARIABLE: str(warehouse)},
        stdout=DEVNULL,
    )
    while run.poll() is None:
        with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
            peak = max(peak, sum(each.memory_info().rss for each in [run, *run.children()]))
            run.wait(0.25)
    if run.returncode:
        raise click.ClickException(f"demandhouse {arguments[0]} failed.")
    return Cost(time.perf_counter() - started, peak / 1e9)


def checked_out(revision: str, folder: Path) -> dict[str, str]:
    """The environment in which `timed` runs another commit, on the libraries installed here."""
    repository = Path(__file__).resolve().parents[1]
    check_call(["git", "clone", "--quiet", "--no-checkout", repository, folder])
    check_call(["git", "-C", folder, "checkout", "--quiet", "--detach", revision])
    compile_dir(folder / "python_models", quiet=1)
    return {"PYTHONPATH": str(folder / "python_models")}

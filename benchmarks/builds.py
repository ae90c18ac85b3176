import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

import click
import psutil

from demandhouse.warehouse.location import WAREHOUSE_VARIABLE


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # at the peak, workers included

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s and {self.gigabytes:.1f} GB"


def timed_build(warehouse: Path, *arguments: str | Path) -> Cost:
    """Runs `demandhouse build` in a process of its own."""
    started, peak = time.perf_counter(), 0
    build = psutil.Popen(
        [sys.executable, "-m", "demandhouse", "build", *arguments],
        env=os.environ | {WAREHOUSE_VARIABLE: str(warehouse)},
        stdout=DEVNULL,
    )
    while build.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in [build, *build.children()]))
        time.sleep(0.25)
    if build.returncode:
        raise click.ClickException("The build failed.")
    return Cost(time.perf_counter() - started, peak / 1e9)

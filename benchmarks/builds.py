import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import click

from demandhouse.warehouse.location import WAREHOUSE_VARIABLE


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s ({self.cpu_seconds:.0f} s of CPU, {self.gigabytes:.1f} GB)"


def timed_build(warehouse: Path, *arguments: str | Path) -> Cost:
    """Runs `demandhouse build` in a process of its own."""
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "demandhouse", "build", *arguments],
        env=os.environ | {WAREHOUSE_VARIABLE: str(warehouse)},
        stdout=subprocess.DEVNULL,
    )
    _, status, used = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException("The build failed.")
    peak_bytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - started, used.ru_utime + used.ru_stime, peak_bytes / 1e9)

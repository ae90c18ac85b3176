"""Each case takes a scratch folder and the folder of public data, and returns its finding."""

import json
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from benchmarks.accuracy.tasks import TASKS
from benchmarks.accuracy.truth import split, true_sales
from benchmarks.builds import timed_build
from benchmarks.speed.chain import write_chain
from demandhouse.forecasting.gm11 import fit_gm11
from demandhouse.warehouse.location import Warehouse

_CHAIN_SERIES = 30_000
_PEER_RUNS = 4  # three backtests and a forecast


def demo(scratch: Path, data: Path) -> str:
    return str(timed_build(scratch / "warehouse.duckdb"))


def gm11(scratch: Path, data: Path) -> str:
    series = np.random.default_rng(0).uniform(90, 110, (100_000, 4))
    ours = min(_seconds(lambda: fit_gm11(series).forecast(3)) for _ in range(3))
    loop = _seconds(lambda: [_gm11_by_least_squares(row, 3) for row in series])
    return f"{ours:.3f} s against {loop:.1f} s for a loop: {loop / ours:.0f} times as fast"


def reading(scratch: Path, data: Path) -> str:
    folder = write_chain(scratch / "data", _CHAIN_SERIES)
    with duckdb.connect(scratch / "plain.duckdb") as plain:
        query, path = "create table sales as from read_csv(?)", folder / "synthetic_sales.csv"
        theirs = _seconds(lambda: plain.execute(query, [str(path)]))
        [(rows,)] = plain.sql("select count(*) from sales").fetchall()
    warehouse = Warehouse(scratch / "warehouse.duckdb")
    timed_build(warehouse.path, folder, "--select", "+stg_sales", "--resource-type", "model")
    ours = _seconds_in_models(warehouse)
    return f"{rows:,} rows in {ours:.0f} s against {theirs:.1f} s for read_csv: {ours / theirs:.1f}"


def chain(scratch: Path, data: Path) -> str:
    tenth, whole = (
        timed_build(scratch / f"chain_{series}.duckdb", write_chain(scratch / str(series), series))
        for series in (_CHAIN_SERIES // 10, _CHAIN_SERIES)
    )
    return f"{whole}, and a tenth of it {tenth}: {whole.seconds / tenth.seconds:.1f} times as long"


def vn2(scratch: Path, data: Path) -> str:
    from benchmarks.accuracy.peers import seasonal_ets

    return _beside_peer(scratch, data / "vn2", "AutoETS", seasonal_ets)


def online_retail(scratch: Path, data: Path) -> str:
    from benchmarks.accuracy.peers import chronos

    return _beside_peer(scratch, data / "online-retail", "Chronos-2", chronos)


def _beside_peer(scratch: Path, folder: Path, name: str, peer: Callable) -> str:
    task = TASKS[folder.name]
    history, _ = split(task, true_sales(task, folder), task.last_day)
    peer(task, history.head(2))  # Compiling and downloading are not counted.
    theirs = sum(
        _seconds(lambda weeks=history.shape[1] - 4 * run: peer(task, _sold(history, weeks)))
        for run in range(_PEER_RUNS)
    )
    ours = timed_build(scratch / "warehouse.duckdb", folder)
    return f"{ours} against {theirs:.0f} s for four runs of {name}: {ours.seconds / theirs:.2f}"


def _sold(history: pd.DataFrame, weeks: int) -> pd.DataFrame:
    earlier = history.iloc[:, :weeks]
    return earlier[earlier.sum(axis=1) > 0]


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _seconds_in_models(warehouse: Warehouse) -> float:
    """From the first model's start to the last one's end, which leaves out dbt's start-up."""
    results = json.loads((warehouse.work_folder / "target/run_results.json").read_bytes())
    moments = [
        datetime.fromisoformat(step[edge])
        for result in results["results"]
        for step in result["timing"]
        for edge in ("started_at", "completed_at")
    ]
    return (max(moments) - min(moments)).total_seconds()


def _gm11_by_least_squares(series: np.ndarray, horizon: int) -> np.ndarray:
    total = np.cumsum(series)
    design = np.column_stack([-(total[1:] + total[:-1]) / 2, np.ones(len(series) - 1)])
    a, b = np.linalg.lstsq(design, series[1:])[0]
    steps = np.arange(len(series) - 1, len(series) + horizon)
    return np.diff((series[0] - b / a) * np.exp(-a * steps))

"""Each case takes what it may use, and returns its finding."""

import json
import shutil
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
import pandas as pd

from benchmarks.accuracy.tasks import TASKS
from benchmarks.accuracy.truth import split, true_sales
from benchmarks.builds import Cost, timed, timed_build
from benchmarks.speed.chain import add_a_day, add_a_warehouse, write_chain
from demandhouse.methods.grey import fit_gm11
from demandhouse.warehouse.location import Warehouse

_CHAIN_SERIES = 30_000
_PEER_RUNS = 4  # three backtests and a forecast


class Bench(NamedTuple):
    scratch: Path
    data: Path  # the folder of public data
    other: dict[str, str] | None  # the environment of another commit, to run beside this one


def demo(bench: Bench) -> str:
    return str(timed_build(bench.scratch / "warehouse.duckdb", **_first_ever(bench)))


def small(bench: Bench) -> str:
    """The median of three rounds, on a year of two products' daily sales."""
    (folder := bench.scratch / "data").mkdir()
    sales = (
        pd.date_range("2024-01-01", periods=364)
        .to_frame(name="date")
        .merge(pd.Series(["A", "B"], name="skc"), how="cross")
    )
    sales["units"] = np.random.default_rng(0).poisson(9, len(sales))
    sales.to_csv(folder / "sales.csv", index=False)
    rounds = []
    for number in range(3):
        first, new, other = (bench.scratch / f"{n}{number}/warehouse.duckdb" for n in "abc")
        home = {"XDG_CACHE_HOME": str(first.parent / "home")}
        costs = {
            "check": timed(first, "check", folder),
            "a machine's first build": timed_build(first, folder, **home),
            "a new warehouse": timed_build(new, folder, **home),
            "a rebuild": timed_build(new, folder, **home),
        }
        if bench.other:
            costs["the other commit's check"] = timed(other, "check", folder, **bench.other)
            costs["its build"] = timed_build(other, folder, **bench.other)
        rounds.append({name: cost.seconds for name, cost in costs.items()})
    medians = pd.DataFrame(rounds).median()
    return ", ".join(f"{name} {seconds:.1f} s" for name, seconds in medians.items())


def gm11(bench: Bench) -> str:
    series = np.random.default_rng(0).uniform(90, 110, (100_000, 4))
    ours = min(_seconds(lambda: fit_gm11(series).forecast(3)) for _ in range(3))
    loop = _seconds(lambda: [_gm11_by_least_squares(row, 3) for row in series])
    return f"{ours:.3f} s against {loop:.1f} s for a loop: {loop / ours:.0f} times as fast"


def reading(bench: Bench) -> str:
    scratch = bench.scratch
    folder = write_chain(scratch / "data", _CHAIN_SERIES)
    with duckdb.connect(scratch / "plain.duckdb") as plain:
        query, path = "create table sales as from read_csv(?)", folder / "synthetic_sales.csv"
        theirs = _seconds(lambda: plain.execute(query, [str(path)]))
        [(rows,)] = plain.sql("select count(*) from sales").fetchall()
    warehouse = Warehouse(scratch / "warehouse.duckdb")
    timed_build(warehouse.path, folder, "--select", "+stg_sales", "--resource-type", "model")
    ours = _seconds_in_models(warehouse)
    return f"{rows:,} rows in {ours:.1f} s against {theirs:.1f} s for read_csv: {ours / theirs:.1f}"


def chain(bench: Bench) -> str:
    folder = write_chain(bench.scratch / "data", _CHAIN_SERIES)
    warehouse, other = (bench.scratch / name / "warehouse.duckdb" for name in ("ours", "other"))
    whole = timed_build(warehouse, folder, **_first_ever(bench))
    findings = [f"{whole}, {_size(warehouse)}"]
    if bench.other:
        findings += [
            f"the other commit {timed_build(other, folder, **bench.other)}, {_size(other)}"
        ]
    add_a_day(folder, _CHAIN_SERIES)
    findings += [f"{_next_day(warehouse, whole, bench)}, {_size(warehouse)}"]
    tenth = timed_build(
        bench.scratch / "tenth.duckdb", write_chain(bench.scratch / "tenth", _CHAIN_SERIES // 10)
    )
    findings += [f"a tenth of it {tenth}: {whole.seconds / tenth.seconds:.1f} times as long"]
    return "; ".join(findings)


def transfers(bench: Bench) -> str:
    """The chain and a tenth of it, each supplied by a warehouse."""
    findings, seconds = [], []
    for series in (_CHAIN_SERIES // 10, _CHAIN_SERIES):
        folder = write_chain(bench.scratch / str(series), series)
        add_a_warehouse(folder, series)
        cost = timed_build(folder.with_suffix(".duckdb"), folder)
        with duckdb.connect(folder.with_suffix(".duckdb"), read_only=True) as warehouse:
            lines = len(warehouse.table("marts.fct_transfers"))
        findings += [f"{series:,} series {cost}, {lines:,} transfers"]
        seconds += [cost.seconds]
    return f"{'; '.join(findings)}: {seconds[1] / seconds[0]:.1f} times as long"


def nightly(bench: Bench) -> str:
    """online-retail without its last day, and then with that day in a file of its own."""
    public, folder = bench.data / "online-retail", bench.scratch / "data"
    folder.mkdir()
    shutil.copyfile(public / "demandhouse.yml", folder / "demandhouse.yml")
    lines = pd.read_csv(public / "sales.csv.gz", dtype=str, keep_default_na=False)
    days = pd.to_datetime(lines["InvoiceDate"]).dt.normalize()
    lines[days < days.max()].to_csv(folder / "sales.csv.gz", index=False)
    warehouse = bench.scratch / "warehouse.duckdb"
    first = timed_build(warehouse, folder, **_first_ever(bench))
    lines[days == days.max()].to_csv(folder / "sales_last_day.csv", index=False)
    return f"{first}; {_next_day(warehouse, first, bench)}"


def vn2(bench: Bench) -> str:
    from benchmarks.accuracy.peers import seasonal_ets

    return _beside_peer(bench, bench.data / "vn2", "AutoETS", seasonal_ets)


def online_retail(bench: Bench) -> str:
    from benchmarks.accuracy.peers import chronos

    return _beside_peer(bench, bench.data / "online-retail", "Chronos-2", chronos)


def _first_ever(bench: Bench) -> dict[str, str]:
    """So that no earlier build on this machine lends it dbt's parse."""
    return {"XDG_CACHE_HOME": str(bench.scratch / "home")}


def _next_day(warehouse: Path, first: Cost, bench: Bench) -> str:
    cost = timed_build(warehouse, **_first_ever(bench))
    return f"with one more day {cost}: {cost.seconds / first.seconds:.2f}"


def _size(warehouse: Path) -> str:
    return f"a file of {warehouse.stat().st_size / 1e9:.2f} GB"


def _beside_peer(bench: Bench, folder: Path, name: str, peer: Callable) -> str:
    task = TASKS[folder.name]
    history, _ = split(task, true_sales(task, folder), task.last_day)
    peer(task, history.head(2))  # Compiling and downloading are not counted.
    theirs = sum(
        _seconds(lambda weeks=history.shape[1] - 4 * run: peer(task, _sold(history, weeks)))
        for run in range(_PEER_RUNS)
    )
    ours = timed_build(bench.scratch / "warehouse.duckdb", folder, **_first_ever(bench))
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
    results = json.loads((warehouse.target / "run_results.json").read_bytes())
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

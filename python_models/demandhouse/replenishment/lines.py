"""One place's one SKU, as a row of int_order_inputs. Day 0 is the day of the order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import ArrayLike, NDArray

from demandhouse.computing.job import Job
from demandhouse.forecasting.panel import Floats

Days = NDArray[np.int64]
_FEW_LINES = 200  # which take less time to plan than a worker takes to start


@dataclass(frozen=True)
class Line:
    skc: str
    sku: str
    store: str
    warehouse: str | None  # the one that buys for it, which a warehouse does itself
    is_warehouse: bool
    may_buy: bool
    is_trading: bool
    stock: float | None
    owed: float  # to customers, who wait for it
    due_today: float
    deliveries: list[list[float]]  # each a day and its units
    # Each a first day, an end day, units, and the deviations of their level and of noise.
    periods: list[list[float]]
    adjusted_days: list[list[float]]  # each a day, its units, and how far its spread is stretched
    day_units: list[float]  # for each day of each period in turn, which share it in proportion
    selling_days: int
    size_share: float
    size_error: float
    return_rate: float
    returns_due: float
    lead_days: int
    lead_time_spread: float
    transfer_days: int
    unit_step: float
    pack_size: float
    minimum_order: float
    service_level: float
    holding_cost: float | None
    shortage_cost: float | None
    common_share: float

    @cached_property
    def forecast_days(self) -> int:
        return max(int(self.periods[-1][1]), 0) if self.periods else 0

    def totals(self, day: ArrayLike) -> Floats:
        """Units, their level's deviation and their noise's variance, from day 0 until a day.

        Past the forecast, each goes on at its average.
        """
        running, average = self._running_totals
        within, beyond = self._split_at_horizon(day)
        return running[:, within] + np.multiply.outer(average, beyond)

    def demand(self, day: ArrayLike) -> Floats:
        (running, average), (within, beyond) = self._running_totals, self._split_at_horizon(day)
        return running[0][within] + average[0] * beyond

    def delivered(self, day: ArrayLike) -> Floats:
        """What is on order and arrives before a day."""
        days, running = self._running_deliveries
        return running[days.searchsorted(day)]

    def due_on(self, day: int) -> float:
        return sum(units for due, units in self.deliveries if due == day and units > 0)

    def net_of(self, owed: float, arrival: int) -> Line:
        """Backorders take the deliveries before `arrival`. The rest are a negative one on it."""
        if not owed:
            return self
        deliveries = []
        for day, units in self.deliveries:
            paid = min(units, owed) if day < arrival else 0
            deliveries.append([day, units - paid])
            owed -= paid
        return replace(self, deliveries=sorted([*deliveries, [arrival, -owed]]))

    def _split_at_horizon(self, day: ArrayLike) -> tuple[Days, Days]:
        """The selling days until a day: those that are forecast, and those after."""
        until = np.maximum(np.minimum(day, self.selling_days), 0)
        within = np.minimum(until, self.forecast_days)
        return within, until - within

    @cached_property
    def _running_deliveries(self) -> tuple[Floats, Floats]:
        days, units = np.array([(0.0, 0.0), *self.deliveries]).T
        return days[1:], units.cumsum()

    @cached_property
    def _running_totals(self) -> tuple[Floats, Floats]:
        if not self.periods:
            return np.zeros((3, 1)), np.zeros(3)
        first, end, units, level, noise = np.array(self.periods).T
        level = np.hypot(level, self.size_error * units)
        amounts = np.array([units, level, noise]) * self.size_share
        amounts[2] **= 2
        length = (end - first).astype(int)
        period = np.arange(len(length)).repeat(length)
        days = np.arange(len(period)) + (end.astype(int) - length.cumsum())[period]
        weight = np.array(self.day_units) + 1e-9
        shared = amounts[:, period] * weight / np.bincount(period, weight)[period]
        ahead = days >= 0
        daily = np.array(
            [np.bincount(days[ahead], each[ahead], self.forecast_days) for each in shared], float
        )
        # An end date cuts the last period short, and not the adjustments to it.
        if adjusted := [each for each in self.adjusted_days if each[0] < end[-1]]:
            day, planned, stretch = np.array(adjusted).T
            daily[:, day.astype(int)] *= [stretch, stretch, stretch**2]
            daily[0, day.astype(int)] = planned
        running = np.zeros((3, daily.shape[1] + 1))
        daily.cumsum(axis=1, out=running[:, 1:])
        return running, amounts.sum(axis=1) / (end - first).sum()


def read_lines(rows: pa.Table) -> list[Line]:
    return [Line(**row) for row in rows.select(list(Line.__dataclass_fields__)).to_pylist()]


def by_shard(
    job: Job, label: str, rows: pa.Table, work: Callable[[pa.Table], pa.Table], schema: pa.Schema
) -> pa.RecordBatchReader:
    """Runs `work` on each shard of the rows. An SKC's sizes and places always share one."""
    rows = rows.sort_by([(key, "ascending") for key in ("skc", "sku", "store")])
    if len(rows) <= _FEW_LINES:
        return (work(rows) if len(rows) else schema.empty_table()).to_reader()
    _, starts = np.unique(
        rows["skc"].combine_chunks().dictionary_encode().indices, return_index=True
    )
    # Lines cost less than series, but there is one task a shard to share among the workers.
    _, firsts = np.unique(starts // max(job.settings.shard_series // 5, 1), return_index=True)
    tasks = []
    for start, end in pairwise([*starts[firsts], len(rows)]):
        path = job.folder / f"lines-{start}.parquet"
        pq.write_table(rows[start:end], path)
        tasks.append(partial(_on_file, work, path))
    return job.stream(label, tasks, schema)


def _on_file(work: Callable[[pa.Table], pa.Table], path: Path) -> pa.Table:
    return work(pq.read_table(path, use_threads=False))

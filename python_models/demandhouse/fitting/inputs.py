"""The warehouse's long tables, cut into what was known at each origin."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from demandhouse.computing.job import Job
from demandhouse.fitting.shards import ShardedTable, assign_shards
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Calendar, Floats, Grain, Panel


@dataclass(frozen=True)
class Origin:
    level: str
    grain: Grain
    day: date  # the last day that a model sees
    horizon: int
    is_live: bool


class Inputs:
    """Takes int_origins, int_periods, int_series, int_series_history and int_series_promotions.

    Each is an Arrow table or anything that exports one, such as the result of `dbt.ref`. The long
    ones, and the candidates' `forecasts` if given, go to the job's folder as shards. What is left
    is small enough to send to a worker.
    """

    def __init__(
        self,
        job: Job,
        origins: Any,
        periods: Any,
        series: Any,
        history: Any,
        promotions: Any,
        forecasts: Any = None,
    ) -> None:
        self._origins = pa.table(origins).sort_by("origin")
        self._periods = pa.table(periods).sort_by("period_start")
        self._series = assign_shards(pa.table(series), self._origins, job.settings.shard_series)
        self._history = ShardedTable(history, self._series, job.folder / "history")
        self._promotions = ShardedTable(promotions, self._series, job.folder / "promotions")
        if forecasts is not None:
            self._forecasts = ShardedTable(forecasts, self._series, job.folder / "forecasts")

    def levels(self) -> list[str]:
        return sorted(set(self._origins["level"].to_pylist()))

    def origins(self, level: str) -> list[Origin]:
        """Those at which the level has a series. Oldest first, so the live origin is last."""
        origins = [
            Origin(level, row["grain"], row["origin"], row["horizon"], row["is_live"])
            for row in self._origins.filter(pc.field("level") == level).to_pylist()
        ]
        return [origin for origin in origins if self.shards(origin)]

    def shards(self, origin: Origin) -> list[int]:
        return self._known(origin)["shard"].unique().to_pylist()

    def forecasts(self, origin: Origin, shard: int | None = None) -> pa.Table:
        """The candidates' rows for the series of `panel`."""
        series = self._known(origin).filter(_members(shard))
        return self._forecasts.read(series, pc.field("origin") == origin.day)

    def panel(self, origin: Origin, shard: int | None = None) -> Panel:
        """One shard, or else the sample, as it was known at the origin, ordered by code."""
        periods = self._periods.filter(pc.field("grain") == origin.grain)
        past = periods.filter(pc.field("period_end") <= origin.day)
        periods = periods.slice(0, len(past) + origin.horizon)
        series = self._known(origin)
        for name in ("subcategory", "store"):
            # Before the cut, so that every shard has the same numbers.
            series = series.append_column(f"{name}_number", [_numbered(series[name])])
        series = series.filter(_members(shard))
        known = self._history.read(series, pc.field("known_on") <= origin.day)
        # Floating-point sums depend on their order, so fix it.
        history = _Grid(known.sort_by("known_on"), series, past)
        promotions = _Grid(self._promotions.read(series), series, periods)

        demand, units = np.maximum(history.sum("demand_units"), 0), history.sum("units")
        revenue = history.sum("revenue")
        launch = _launch_periods(series, periods, origin.grain, demand)
        demand[np.arange(len(past)) < launch[:, None]] = np.nan
        demand[:, ~_flags(past["is_complete"])] = np.nan
        priced = (units > 0) & (revenue > 0) & ~np.isnan(demand)
        calendar = _calendar(periods, origin.grain)
        days = calendar.days[: len(past)]
        mean_day = ratio(history.sum("unit_days"), units, (days - 1) / 2)
        return Panel(
            calendar=calendar,
            series=np.array(series["series"].to_pylist(), dtype=str),
            subcategory=series["subcategory_number"].to_numpy(),
            store=series["store_number"].to_numpy(),
            tag_price=_floats(series["tag_price"]),
            launch_period=launch,
            # The flag is today's, so a backtest could not have known it.
            discontinued=_flags(series["discontinued"]) & origin.is_live,
            demand=demand,
            closed_days=np.nan_to_num(_floats(past["closed_days"])),
            stockout_share=np.clip(history.sum("stockout_share"), 0, 1),
            orders=history.sum("orders"),
            concentration=ratio(np.sqrt(history.sum("squared_units")), units),
            lateness=(mean_day + 0.5) / days - 0.5,
            price=np.divide(revenue, units, out=np.full_like(units, np.nan), where=priced),
            planned_discount=promotions.sum("planned_discount"),
        )

    def _known(self, origin: Origin) -> pa.Table:
        in_level = pc.field("level") == origin.level
        return self._series.filter(in_level & (pc.field("known_on") <= origin.day))


def _members(shard: int | None) -> pc.Expression:
    return pc.field("in_sample") if shard is None else pc.field("shard") == shard


class _Grid:
    """Sparse rows, placed by series and period. Rows outside the grid are left out."""

    def __init__(self, rows: pa.Table, series: pa.Table, periods: pa.Table) -> None:
        self._shape = len(series), len(periods)
        row = pc.index_in(rows["series"], value_set=series["series"].cast(rows["series"].type))
        column = pc.index_in(rows["period_start"], value_set=periods["period_start"])
        cell = pc.add(pc.multiply(row.cast(pa.int64()), len(periods)), column)
        self._rows = rows.filter(cell.is_valid())
        self._cells = cell.drop_null().to_numpy()

    def sum(self, name: str) -> Floats:
        values = np.nan_to_num(_floats(self._rows[name]))
        sums = np.bincount(self._cells, values, self._shape[0] * self._shape[1])
        return sums.astype(float).reshape(self._shape)


def _calendar(periods: pa.Table, grain: Grain) -> Calendar:
    holidays: dict[str, Floats] = {}
    for period, entries in enumerate(periods["holidays"].to_pylist()):
        for entry in entries or ():
            holidays.setdefault(entry["holiday"], np.zeros(len(periods)))[period] = entry["days"]
    return Calendar(
        grain=grain,
        period_start=_days(periods["period_start"]),
        days=_floats(periods["days"]),
        holiday_days=np.nan_to_num(_floats(periods["holiday_days"])),
        shopping_days=np.nan_to_num(_floats(periods["shopping_days"])),
        makeup_workdays=np.nan_to_num(_floats(periods["makeup_workdays"])),
        days_to_spring_festival=_floats(periods["days_to_spring_festival"]),
        holidays=dict(sorted(holidays.items())),
    )


def _launch_periods(
    series: pa.Table, periods: pa.Table, grain: Grain, demand: Floats
) -> NDArray[np.int64]:
    """The period of each launch date, or of the first sale where that came sooner."""
    first = _days(periods["period_start"])[0]
    launch_date = _days(series["launch_date"])
    launch_date = np.where(np.isnat(launch_date), first, launch_date)
    if grain == "month":
        launch = (launch_date.astype("M8[M]") - first.astype("M8[M]")).astype(np.int64)
    else:
        launch = (launch_date - first).astype(np.int64) // (7 if grain == "week" else 1)
    unsold_periods = (np.cumsum(demand, axis=1) == 0).sum(axis=1)
    return np.where(demand.any(axis=1), np.minimum(launch, unsold_periods), launch)


def _floats(column: pa.ChunkedArray) -> Floats:
    return np.array(column.cast(pa.float64()).to_numpy())


def _flags(column: pa.ChunkedArray) -> NDArray[np.bool_]:
    return np.array(column.fill_null(False).to_numpy(), dtype=bool)


def _days(column: pa.ChunkedArray) -> NDArray[np.datetime64]:
    return column.to_numpy().astype("M8[D]")


def _numbered(column: pa.ChunkedArray) -> NDArray[np.int64]:
    codes = np.array(column.cast(pa.string()).fill_null("").to_pylist(), dtype=str)
    return np.unique(codes, return_inverse=True)[1]

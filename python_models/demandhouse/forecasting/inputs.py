"""The warehouse's long tables, cut into what was known at each origin."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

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

    Each is an Arrow table or anything that exports one, such as the result of `dbt.ref`.
    """

    def __init__(
        self, origins: Any, periods: Any, series: Any, history: Any, promotions: Any
    ) -> None:
        self._origins = _ordered(origins, "level", "origin")
        self._periods = _ordered(periods, "period_start")
        self._series = _ordered(series, "series")
        # Floating-point sums depend on their order, and a period has one row for each known_on.
        self._history = _ordered(history, "known_on")
        self._promotions = pa.table(promotions)

    def levels(self) -> list[str]:
        return sorted(set(self._origins["level"].to_pylist()))

    def origins(self, level: str) -> list[Origin]:
        """Oldest first, so the live origin is last."""
        return [
            Origin(level, row["grain"], row["origin"], row["horizon"], row["is_live"])
            for row in self._origins.filter(pc.field("level") == level).to_pylist()
        ]

    def panels(self, level: str) -> dict[Origin, Panel]:
        """Every origin at which the level has a series, oldest first."""
        panels = {origin: self.panel(origin) for origin in self.origins(level)}
        return {origin: panel for origin, panel in panels.items() if len(panel)}

    def panel(self, origin: Origin) -> Panel:
        """The level's series as they were known at the origin, ordered by code."""
        periods = self._periods.filter(pc.field("grain") == origin.grain)
        past = periods.filter(pc.field("period_end") <= origin.day)
        periods = periods.slice(0, len(past) + origin.horizon)
        in_level = pc.field("level") == origin.level
        known = in_level & (pc.field("known_on") <= origin.day)
        series = self._series.filter(known)
        history = _Grid(self._history.filter(known), series, past)
        promotions = _Grid(self._promotions.filter(in_level), series, periods)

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
            subcategory=_numbered(series["subcategory"]),
            store=_numbered(series["store"]),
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


def _ordered(rows: Any, *columns: str) -> pa.Table:
    return pa.table(rows).sort_by([(column, "ascending") for column in columns])


def _floats(column: pa.ChunkedArray) -> Floats:
    return np.array(column.cast(pa.float64()).to_numpy())


def _flags(column: pa.ChunkedArray) -> NDArray[np.bool_]:
    return np.array(column.fill_null(False).to_numpy(), dtype=bool)


def _days(column: pa.ChunkedArray) -> NDArray[np.datetime64]:
    return column.to_numpy().astype("M8[D]")


def _numbered(column: pa.ChunkedArray) -> NDArray[np.int64]:
    codes = np.array(column.cast(pa.string()).fill_null("").to_pylist(), dtype=str)
    return np.unique(codes, return_inverse=True)[1]

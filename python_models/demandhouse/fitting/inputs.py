"""The warehouse's long tables, cut into what was known at each origin."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.daily.day_effects import RECENT_DAYS
from demandhouse.daily.day_panel import DayPanel
from demandhouse.fitting.day_panels import build_day_panel
from demandhouse.fitting.grids import Grid
from demandhouse.fitting.panels import build_panel
from demandhouse.fitting.shards import ShardedTable
from demandhouse.forecasting.cleaning import observed_demand
from demandhouse.forecasting.drivers.factors import Drivers, learn_drivers
from demandhouse.forecasting.families import as_families
from demandhouse.forecasting.panel import Grain, Panel


@dataclass(frozen=True)
class Origin:
    """A row of int_origins."""

    level: str
    grain: Grain
    by_store: bool
    by_skc: bool
    is_bottom: bool
    has_days: bool  # It is the bottom level, and sales are daily.
    day: date  # the last day that a model sees
    horizon: int
    is_base_grain: bool
    # Tomorrow's backtest may reuse today's live fit, so these are no part of its key.
    is_live: bool = field(repr=False)
    measures_responses: bool = field(repr=False)

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        named = {each.name: row[each.name] for each in fields(cls) if each.name != "day"}
        return cls(day=row["origin"], **named)

    def count_past(self, periods: pa.Table) -> int:
        """How many of these periods had ended."""
        return len(periods.filter(pc.less_equal(periods["period_end"], self.day)))


@dataclass(frozen=True)
class Shards:
    """Those of one origin."""

    digest: str  # the same for as long as all of the origin's panels are
    numbers: list[int]
    sampled: list[int]
    is_all_sampled: bool


class Inputs:
    """Reads a folder of shards. It is small enough to send with a task."""

    def __init__(self, folder: Path, listed: dict[Origin, Shards]) -> None:
        self._folder, self._listed = folder, listed

    def levels(self) -> list[str]:
        return sorted({origin.level for origin in self._listed})

    def origins(self, level: str | None = None) -> list[Origin]:
        """Those that have a series. Oldest first, so a level's live origin is its last."""
        origins = sorted(self._listed, key=lambda origin: (origin.level, origin.day))
        return [origin for origin in origins if level in (None, origin.level)]

    def digest(self, origin: Origin) -> str:
        return self._listed[origin].digest

    def shards(self, origin: Origin) -> list[int]:
        return self._listed[origin].numbers

    def sampled_shards(self, origin: Origin) -> list[int]:
        return self._listed[origin].sampled

    def is_one_panel(self, origin: Origin) -> bool:
        """Whether the sample is the only shard."""
        return len(self.shards(origin)) == 1 and self._listed[origin].is_all_sampled

    def drivers(self, origin: Origin, sample: Panel) -> Drivers:
        """Learned by the first step that asks, and left beside the shards for the others."""
        path = self._folder / f"drivers-{origin.level}-{origin.day}.pickle"
        if path.exists():
            return pickle.loads(path.read_bytes())
        drivers = learn_drivers(sample)
        draft = path.with_name(uuid4().hex)
        draft.write_bytes(pickle.dumps(drivers))
        draft.replace(path)
        return drivers

    def panel(self, origin: Origin, shard: int | None = None) -> Panel:
        """One shard, or else the sample, as it was known at the origin, ordered by code."""
        series, known = self._series(origin, shard)
        panel = self._with_families(origin, series, known)
        models = known.filter(pc.is_in(known["series"], series["like_series"]))
        if not len(models):
            return panel
        demand = observed_demand(self._with_families(origin, models, known))
        row = pc.index_in(series["like_series"], value_set=models["series"]).fill_null(-1)
        like_demand = np.where(row.to_numpy()[:, None] < 0, np.nan, demand[row.to_numpy()])
        return replace(panel, like_demand=like_demand)

    def day_panel(self, origin: Origin, shard: int | None = None) -> DayPanel:
        """The same series by the day. A shard has only the days that it needs."""
        series, _ = self._series(origin, shard)
        days = _read(periods_path(self._folder, origin, "day"))
        *_, spans = long_tables(self._folder)
        older = 0 if shard is None else max(len(days) - 7 * (origin.horizon - 1) - RECENT_DAYS, 0)
        return build_day_panel(series, days, spans.read(series, _known_at(origin)), older)

    def _series(self, origin: Origin, shard: int | None) -> tuple[pa.Table, pa.Table]:
        """Those of the shard or sample, and all of the origin's."""
        known = _read(series_path(self._folder, origin))
        is_here = known["in_sample"] if shard is None else pc.equal(known["shard"], shard)
        return known.filter(is_here), known

    def _with_families(self, origin: Origin, series: pa.Table, known: pa.Table) -> Panel:
        panel = self._panel_of(origin, series)
        if series["family"].null_count == len(series):
            return panel
        members = known.filter(pc.field("family").isin(series["family"].drop_null()))
        families = np.array(members["family"].to_pylist())
        return as_families(panel, self._panel_of(origin, members), families)

    def _panel_of(self, origin: Origin, series: pa.Table) -> Panel:
        periods = _read(periods_path(self._folder, origin, origin.grain))
        begun = periods.slice(0, origin.count_past(periods) + 1)
        here, known = pc.field("origin") == origin.day, _known_at(origin)
        history, availability, known_ahead, _ = long_tables(self._folder)
        return build_panel(
            origin.grain,
            series,
            periods,
            sales=Grid(history.read(series, known), series, begun),
            availability=Grid(availability.read(series, here), series, begun),
            known_ahead=Grid(known_ahead.read(series, known), series, periods),
        )


def series_path(folder: Path, origin: Origin) -> Path:
    return folder / f"series-{origin.level}-{origin.day}.parquet"


def periods_path(folder: Path, origin: Origin, grain: Grain) -> Path:
    return folder / f"{grain}s-{origin.level}-{origin.day}.parquet"


def long_tables(folder: Path) -> list[ShardedTable]:
    names = ("history", "availability", "known_ahead", "days")
    return [ShardedTable(folder / name) for name in names]


def _known_at(origin: Origin) -> pc.Expression:
    return (pc.field("known_on") <= origin.day) & (pc.field("known_until") >= origin.day)


def _read(path: Path) -> pa.Table:
    return pq.ParquetFile(path).read(use_threads=False)

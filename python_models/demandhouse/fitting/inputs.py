"""The warehouse's long tables, cut into what was known at each origin."""

from dataclasses import dataclass, fields, replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.computing.job import Job
from demandhouse.fitting.grids import Grid, numbered
from demandhouse.fitting.panels import build_panel
from demandhouse.fitting.shards import ShardedTable, assign_shards, in_sample
from demandhouse.forecasting.cleaning import observed_demand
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
    day: date  # the last day that a model sees
    horizon: int
    is_live: bool


class Inputs:
    """Takes int_origins, int_periods, int_series, and its history, availability and known_ahead.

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
        availability: Any,
        known_ahead: Any,
        forecasts: Any = None,
    ) -> None:
        origins = pa.table(origins).select(["origin", *_ORIGIN_COLUMNS]).sort_by("origin")
        self._periods = pa.table(periods).sort_by("period_start")
        series = pa.table(series).join(origins, ["level", "origin"], join_type="left semi")
        shards = assign_shards(series, job.settings.shard_series)
        series = series.join(shards, ["level", "series"]).sort_by("series")
        self._folder, self._shards = job.folder, {}
        for row in origins.to_pylist():
            origin = Origin(day=row.pop("origin"), **row)
            if len(known := series.filter(_at(origin))):
                pq.write_table(_with_numbers(known), self._series_path(origin))
                self._shards[origin] = sorted(known["shard"].unique().to_pylist())
        self._history = ShardedTable(history, shards, job.folder / "history")
        self._availability = ShardedTable(availability, shards, job.folder / "availability")
        self._known_ahead = ShardedTable(known_ahead, shards, job.folder / "known_ahead")
        if forecasts is not None:
            self._forecasts = ShardedTable(forecasts, shards, job.folder / "forecasts")

    def levels(self) -> list[str]:
        return sorted({origin.level for origin in self._shards})

    def origins(self, level: str | None = None) -> list[Origin]:
        """Those that have a series. Oldest first, so a level's live origin is its last."""
        origins = sorted(self._shards, key=lambda origin: (origin.level, origin.day))
        return [origin for origin in origins if level in (None, origin.level)]

    def shards(self, origin: Origin) -> list[int]:
        return self._shards[origin]

    def forecasts(self, origin: Origin, shard: int | None = None) -> pa.Table:
        """The candidates' rows for the series of `panel`."""
        series = _members(self._known(origin), shard)
        return self._forecasts.read(series, pc.field("origin") == origin.day)

    def panel(self, origin: Origin, shard: int | None = None) -> Panel:
        """One shard, or else the sample, as it was known at the origin, ordered by code."""
        known = self._known(origin)
        series = _members(known, shard)
        panel = self._with_families(origin, series, known)
        models = known.filter(pc.is_in(known["series"], series["like_series"]))
        if not len(models):
            return panel
        demand = observed_demand(self._with_families(origin, models, known))
        row = pc.index_in(series["like_series"], value_set=models["series"]).fill_null(-1)
        like_demand = np.where(row.to_numpy()[:, None] < 0, np.nan, demand[row.to_numpy()])
        return replace(panel, like_demand=like_demand)

    def _known(self, origin: Origin) -> pa.Table:
        return pq.read_table(self._series_path(origin), use_threads=False)

    def _series_path(self, origin: Origin) -> Path:
        return self._folder / f"series-{origin.level}-{origin.day}.parquet"

    def _with_families(self, origin: Origin, series: pa.Table, known: pa.Table) -> Panel:
        panel = self._panel_of(origin, series)
        if series["family"].null_count == len(series):
            return panel
        members = known.filter(pc.field("family").isin(series["family"].drop_null()))
        families = np.array(members["family"].to_pylist())
        return as_families(panel, self._panel_of(origin, members), families)

    def _panel_of(self, origin: Origin, series: pa.Table) -> Panel:
        periods = self._periods.filter(pc.field("grain") == origin.grain)
        history = len(periods.filter(pc.field("period_end") <= origin.day))
        periods = periods.slice(0, history + origin.horizon)
        begun, here = periods.slice(0, history + 1), pc.field("origin") == origin.day
        known = (pc.field("known_on") <= origin.day) & (pc.field("known_until") >= origin.day)
        return build_panel(
            origin.grain,
            series,
            periods,
            sales=Grid(self._history.read(series, known), series, begun),
            availability=Grid(self._availability.read(series, here), series, begun),
            known_ahead=Grid(self._known_ahead.read(series, here), series, periods),
        )


_ORIGIN_COLUMNS = [field.name for field in fields(Origin) if field.name != "day"]


def _at(origin: Origin) -> pc.Expression:
    return (pc.field("level") == origin.level) & (pc.field("origin") == origin.day)


def _with_numbers(series: pa.Table) -> pa.Table:
    """Before any cut, so that every shard has the same numbers and the same sample."""
    for name in ("subcategory", "store", "skc"):
        series = series.append_column(f"{name}_number", [numbered(series[name])])
    return series.append_column("in_sample", [in_sample(series)])


def _members(series: pa.Table, shard: int | None) -> pa.Table:
    return series.filter(pc.field("in_sample") if shard is None else pc.field("shard") == shard)

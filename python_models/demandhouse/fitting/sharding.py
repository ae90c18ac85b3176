"""Writes the shards that every fitting step reads, once a build."""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job
from demandhouse.fitting.grids import numbered
from demandhouse.fitting.inputs import (
    Inputs,
    Origin,
    Shards,
    long_tables,
    periods_path,
    series_path,
)
from demandhouse.fitting.shards import assign_files, in_sample, shard_numbers, with_files
from demandhouse.forecasting.panel import Grain

_CHANGING = ["is_reached", "is_complete", "has_missing_export"]


def write_shards(job: Job, origins: Any, periods: Any, series: Any, *long: Any) -> Inputs:
    """For the rows of int_origin_digests that have a series.

    It takes that model, int_periods, int_series, and its history, availability, known_ahead and
    days. Each is an Arrow table or anything that exports one, such as the result of `dbt.ref`.
    """
    origins, periods = pa.table(origins), pa.table(periods).sort_by("period_start")
    keys = ["level", "origin"]
    series = pa.table(series).filter(pc.field("origin").isin(origins["origin"]))
    files = assign_files(series, job.settings.shard_series)
    series = with_files(series, files).sort_by("series")
    listed = {}
    for row in origins.to_pylist():
        origin = Origin.from_row(row)
        is_here = pc.and_(*(pc.equal(series[key], row[key]) for key in keys))
        if len(known := series.filter(is_here)):
            own = _periods_of(origin, periods)
            calendars = {origin.grain: own}
            if origin.has_days:
                calendars["day"] = _days_of(origin, own, periods)
            listed[origin] = _write_origin(job, origin, row["digest"], known, calendars)
    for table, given in zip(long_tables(job.folder), long, strict=True):
        table.write(given, files)
    return Inputs(job.folder, listed)


def _write_origin(
    job: Job, origin: Origin, digest: str, series: pa.Table, calendars: dict[Grain, pa.Table]
) -> Shards:
    # Before any cut, so that every shard has the same numbers and the same sample.
    for name in ("subcategory", "store", "skc"):
        series = series.append_column(f"{name}_number", [numbered(series[name])])
    shard, is_sampled = shard_numbers(series, job.settings.shard_series), in_sample(series)
    series = series.append_column("shard", [shard]).append_column("in_sample", [is_sampled])
    pq.write_table(series, series_path(job.folder, origin))
    for grain, periods in calendars.items():
        pq.write_table(periods, periods_path(job.folder, origin, grain))
    dates = [periods.to_pydict() for periods in calendars.values()]
    return Shards(
        digest=key_of(origin, digest, dates, job.settings.shard_series),
        numbers=sorted(set(shard.tolist())),
        sampled=sorted(set(shard[is_sampled].tolist())),
        is_all_sampled=bool(is_sampled.all()),
    )


def _periods_of(origin: Origin, periods: pa.Table) -> pa.Table:
    """Its history and horizon, without the columns that later sales change."""
    periods = periods.filter(pc.equal(periods["grain"], origin.grain))
    periods = periods.slice(0, origin.count_past(periods) + origin.horizon)
    has_begun = pc.cumulative_max(periods["is_reached"].fill_null(False).cast(pa.int8()))
    kept = periods.drop_columns(_CHANGING)
    return kept.append_column("has_begun", has_begun.cast(pa.bool_()))


def _days_of(origin: Origin, weeks: pa.Table, periods: pa.Table) -> pa.Table:
    day = pc.field("period_start")
    is_within = (day >= weeks["period_start"][0]) & (day <= weeks["period_end"][-1])
    days = periods.filter((pc.field("grain") == "day") & is_within).drop_columns(_CHANGING)
    return days.append_column("is_seen", pc.less_equal(days["period_start"], origin.day))

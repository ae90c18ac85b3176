"""Finishes each origin's forecast in turn, with only what the origins before it have shown."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from demandhouse.forecasting.forecaster import EFFECTS, QUANTILES
from demandhouse.forecasting.long_rows import KEYS, long_rows
from demandhouse.forecasting.panel import Floats
from demandhouse.hierarchy.bottom import BottomForecast
from demandhouse.hierarchy.days import day_sums, informed
from demandhouse.hierarchy.distributions import Distribution
from demandhouse.hierarchy.inputs import OriginInputs, Tables
from demandhouse.hierarchy.levels import Level
from demandhouse.hierarchy.means import Reconciler
from demandhouse.hierarchy.uncertainty import Uncertainty

_FIGURES = (
    *("units", *QUANTILES, *EFFECTS, "new_skc_units", "sold_units", "history_periods"),
    *("level_weight", "level_deviation", "noise_deviation", "common_share"),
)
# A list for each period, with a figure a day. A subcategory's are for its SKCs in no file yet.
_BY_DAY = ("day_units", "order_day_units")
SCHEMA = pa.schema(
    dict(KEYS)
    | dict.fromkeys(_FIGURES, pa.float64())
    | dict.fromkeys(_BY_DAY, pa.list_(pa.float64()))
)
Figures = dict[str, Floats | float]


def finished_forecasts(tables: Tables) -> Iterator[pa.Table]:
    """A table an origin, with a row for each level, series and period: what is to come."""
    reconciler, uncertainty, base_origins = Reconciler(), Uncertainty(), set()
    for origin in tables.days():
        inputs = OriginInputs(tables, origin)
        if inputs.fitted and origin == inputs.base_origin:
            base_origins.add(origin)
        if inputs.base_origin in base_origins:
            uncertainty.stand_at(inputs)
            levels = _levels(inputs, *reconciler.reconcile(inputs), uncertainty)
            yield pa.concat_tables(_rows(level, figures) for level, figures in levels)


def _levels(
    inputs: OriginInputs,
    bottom: BottomForecast,
    weights: dict[str, float],
    uncertainty: Uncertainty,
) -> Iterator[tuple[Level, Figures]]:
    from_the_bottom = sorted(
        inputs.fitted, key=lambda each: (each.is_base_grain, each.by_store, each.by_skc)
    )[::-1]
    # Before the daily levels move it, as the settings that choose those must change no order.
    for_orders = bottom.by_day()
    for level in reversed(from_the_bottom):
        if level.grain == "day":
            bottom = informed(bottom, level, inputs.fitted[level])
    for level in from_the_bottom:
        fitted = inputs.fitted[level]
        if level.grain == "day":
            sums = day_sums(bottom, level)
        else:
            total_of = bottom.total(level)
            sums = {name: total_of(each) for name, each in bottom.amounts.items()}
        made = uncertainty.of_level(level, sums["units"], bottom)
        figures: Figures = {"sold_units": 0.0, **sums, **_named(made)}
        if level.grain == "day":
            yield level, figures
            if inputs.is_live and not level.by_skc:
                yield _store_days(level, inputs, bottom, uncertainty)
            continue
        figures |= {name: fitted[name] for name in ("sold_units", "history_periods")}
        figures["new_skc_units"] = total_of(bottom.amounts["units"] * bottom.is_new_skc)
        figures["level_weight"] = weights[level.name]
        if inputs.is_live and level.is_base_grain and (level.is_bottom or not level.by_skc):
            is_own = 1 if level.is_bottom else bottom.is_new_skc
            figures["day_units"] = bottom.by_series(level) @ (bottom.by_day() * is_own)
        if level.is_base_grain and level.by_skc:
            figures |= uncertainty.for_orders(level)
            figures["order_day_units"] = bottom.by_series(level) @ for_orders
        yield level, figures
        if not level.by_skc:
            total = replace(
                level, name=f"total_{level.grain}ly", series=pd.DataFrame(index=["all"])
            )
            yield total, _named(uncertainty.of_total(level))


def _store_days(
    days: Level, inputs: OriginInputs, bottom: BottomForecast, uncertainty: Uncertainty
) -> tuple[Level, Figures]:
    [weeks] = (each for each in inputs.fitted if each.is_bottom)
    level = replace(weeks, name="store_skc_daily", grain="day", periods=days.periods)
    return level, _named(uncertainty.of_store_days(level, day_sums(bottom, level)["units"], bottom))


def _named(made: Distribution) -> Figures:
    return {"units": made.units, **dict(zip(QUANTILES, made.quantiles, strict=True))}


def _rows(level: Level, figures: Figures) -> pa.Table:
    keys = {"level": level.name, "origin": level.origin, "series": level.series.index}
    rounded = {name: np.round(figures[name], 6) for name in _FIGURES if name in figures}
    rows = long_rows(SCHEMA, level.periods, keys | rounded)
    for name in figures.keys() & _BY_DAY:
        lists = _by_period(level, np.asarray(figures[name]))
        rows = rows.set_column(SCHEMA.get_field_index(name), name, lists)
    return rows


def _by_period(level: Level, by_day: Floats) -> pa.Array:
    starts = (level.periods - level.periods[0]).astype(int)
    offsets = np.add.outer(np.arange(len(by_day)) * by_day.shape[1], starts)
    return pa.ListArray.from_arrays(np.append(offsets, by_day.size), by_day.round(9).ravel())

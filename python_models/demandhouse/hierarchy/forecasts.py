"""Finishes each origin's forecast in turn, with only what the origins before it have shown."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from demandhouse.forecasting.forecaster import EFFECTS, QUANTILES
from demandhouse.forecasting.panel import Floats
from demandhouse.hierarchy.bottom import BottomForecast
from demandhouse.hierarchy.days import shared_out
from demandhouse.hierarchy.distributions import Distribution
from demandhouse.hierarchy.inputs import OriginInputs, Tables
from demandhouse.hierarchy.levels import Level
from demandhouse.hierarchy.means import Reconciler
from demandhouse.hierarchy.uncertainty import Uncertainty

_FIGURES = (
    *("units", *QUANTILES, *EFFECTS, "new_skc_units", "sold_units", "history_periods"),
    *("level_weight", "next_month_units", "next_month_new_skc_units"),
    *("level_deviation", "noise_deviation", "common_share"),
)
SCHEMA = pa.schema(
    {"level": pa.string(), "origin": pa.date32(), "series": pa.string()}
    | {"period_start": pa.date32(), "horizon": pa.int32()}
    | dict.fromkeys(_FIGURES, pa.float64())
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
    means: dict[Level, dict[str, Floats]] = {}
    for level in from_the_bottom:
        fitted = inputs.fitted[level]
        if level.grain == "day":
            weeks = inputs.level("week", level.key)
            sums = shared_out(means[weeks], weeks, level, fitted)
        else:
            total_of = bottom.total(level)
            sums = means[level] = {name: total_of(each) for name, each in bottom.amounts.items()}
        made = uncertainty.of_level(level, sums["units"], bottom)
        figures: Figures = {"sold_units": 0.0, **sums, **_named(made)}
        if level.grain == "day":
            yield level, figures
            continue
        figures |= {name: fitted[name] for name in ("sold_units", "history_periods")}
        figures |= _parts(level, bottom) | {"level_weight": weights[level.name]}
        if level.is_base_grain and level.by_skc:
            figures |= uncertainty.for_orders(level)
        yield level, figures
        if not level.by_skc:
            total = replace(
                level, name=f"total_{level.grain}ly", series=pd.DataFrame(index=["all"])
            )
            yield total, _named(uncertainty.of_total(level))


def _parts(level: Level, bottom: BottomForecast) -> dict[str, Floats]:
    """Of its units: those of SKCs in no file yet, and those after a month ends within a week."""
    total, units = bottom.total(level), bottom.amounts["units"]
    period_start = level.periods[level.columns_of(bottom.first_days)]
    is_next_month = bottom.first_days.astype("M8[M]") > period_start.astype("M8[M]")
    return {
        "new_skc_units": total(units * bottom.is_new_skc),
        "next_month_units": total(units * is_next_month),
        "next_month_new_skc_units": total(units * is_next_month * bottom.is_new_skc),
    }


def _named(made: Distribution) -> Figures:
    return {"units": made.units, **dict(zip(QUANTILES, made.quantiles, strict=True))}


def _rows(level: Level, figures: Figures) -> pa.Table:
    row, column = np.indices(level.shape).reshape(2, -1)
    keys = [
        pa.repeat(level.name, len(row)),
        pa.repeat(level.origin, len(row)),
        pa.array(level.series.index, pa.string()).take(row),
        level.periods[column],
        column + 1,
    ]
    values = [
        np.broadcast_to(figures[name], level.shape).round(6).ravel()
        if name in figures
        else pa.nulls(len(row), pa.float64())
        for name in _FIGURES
    ]
    return pa.table([*keys, *values], schema=SCHEMA)

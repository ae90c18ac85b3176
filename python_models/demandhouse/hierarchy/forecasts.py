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
SCHEMA = pa.schema([*KEYS, *((name, pa.float64()) for name in _FIGURES)])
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
    keys = {"level": level.name, "origin": level.origin, "series": level.series.index}
    rounded = {name: np.round(each, 6) for name, each in figures.items()}
    return long_rows(SCHEMA, level.periods, keys | rounded)

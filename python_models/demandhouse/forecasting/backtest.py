"""Runs every candidate at every origin. The live forecast is simply the last origin."""

from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from demandhouse.config.settings import Settings
from demandhouse.forecasting.forecaster import QUANTILES, Forecast, Forecaster
from demandhouse.forecasting.inputs import Inputs
from demandhouse.forecasting.models.baselines import MovingAverage
from demandhouse.forecasting.panel import Panel
from demandhouse.forecasting.registry import candidates_for
from demandhouse.forecasting.tables import KEYS, long_rows, stack

SCHEMA = pa.schema(
    [
        *KEYS,
        ("model", pa.string()),
        *((name, pa.float64()) for name in ("units", *QUANTILES, "reach_probability")),
        ("fallback", pa.string()),
    ]
)


def run_candidates(inputs: Inputs, settings: Settings) -> pa.Table:
    """A row for each level, model, origin, series and horizon."""
    tables = []
    for level in inputs.levels():
        panels, candidates = inputs.panels(level), candidates_for(level, inputs.levels())
        fits = len(panels) * len(candidates)
        bar = tqdm(desc=level, total=fits, unit="fit", delay=2, disable=None, leave=False)
        # One thread keeps sums in one order, and leaves a core for dbt's other models.
        with bar, threadpool_limits(1):
            for origin, panel in panels.items():
                sample = panel.sample()
                for candidate in candidates:
                    made = forecast_safely(candidate.forecaster(settings), sample, panel)
                    values = {"model": candidate.name, **_columns(made)}
                    tables.append(long_rows(SCHEMA, origin, panel, values))
                    bar.update()
    return stack(SCHEMA, tables)


def forecast_safely(forecaster: Forecaster, sample: Panel, shard: Panel) -> Forecast:
    """Where a model raises or gives no number, the moving average stands in, with the reason."""
    stand_in = MovingAverage().predict(shard).units
    if np.isnan(sample.demand).all():
        return Forecast(stand_in, np.full(len(shard), "no complete period"))
    try:
        made = forecaster.fit(sample).predict(shard)
    except Exception as error:
        return Forecast(stand_in, np.full(len(shard), f"failed: {error!r}"[:200]))
    broken = ~np.isfinite(made.units.sum(axis=1))
    return replace(
        made,
        units=np.where(broken[:, None], stand_in, np.maximum(made.units, 0)),
        fallback=np.where(broken, "not finite", "" if made.fallback is None else made.fallback),
    )


def _columns(made: Forecast) -> dict[str, Any]:
    columns: dict[str, Any] = {"units": made.units, "reach_probability": made.reach_probability}
    if made.fallback is not None:
        columns["fallback"] = np.array([reason or None for reason in made.fallback.tolist()])
    if made.quantiles is not None:
        columns |= dict(zip(QUANTILES, made.quantiles, strict=True))
    return columns

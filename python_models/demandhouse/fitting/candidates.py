"""Runs every candidate at every origin. The live forecast is simply the last origin."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.fitting.registry import candidates_for
from demandhouse.fitting.steps import Results, Step, run_steps
from demandhouse.fitting.tables import panel_rows
from demandhouse.forecasting.forecaster import QUANTILES, Forecast, Forecaster
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.long_rows import KEYS
from demandhouse.forecasting.models.baselines import MovingAverage
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.sharing import once_a_panel

_AMOUNTS = ("units", "lifted_units", "reach_probability")
SCHEMA = pa.schema(
    [
        *KEYS,
        ("model", pa.string()),
        *((name, pa.float64()) for name in (*_AMOUNTS, *QUANTILES)),
        ("fallback", pa.string()),
    ]
)


_NOT_FINITE = "failed: not finite"
# A fitted forecaster, or why it could not be fitted.
Fitted = Forecaster | str


def run_candidates(job: Job, inputs: Inputs, settings: CandidateSettings) -> Results:
    """A row for each level, model, origin, series and horizon."""
    steps = {
        origin: Step(
            candidates_key(inputs, origin, settings),
            partial(_fit, inputs, origin, settings),
            partial(_predict, origin),
        )
        for origin in inputs.origins()
    }
    return run_steps(job, "Fitting", inputs, steps)


def candidates_key(inputs: Inputs, origin: Origin, settings: CandidateSettings) -> str:
    return key_of("candidates", inputs.digest(origin), settings)


def _fit(
    inputs: Inputs, origin: Origin, settings: CandidateSettings, sample: Panel
) -> dict[str, Fitted]:
    drivers = inputs.drivers(origin, sample)
    return {
        candidate.name: fit_safely(candidate.forecaster(settings, drivers), sample)
        for candidate in candidates_for(origin)
    }


def _predict(origin: Origin, fitted: dict[str, Fitted], _shard: int, panel: Panel) -> pa.Table:
    return pa.concat_tables(
        panel_rows(SCHEMA, origin, panel, {"model": name, **_columns(predict_safely(model, panel))})
        for name, model in fitted.items()
    )


def fit_safely(forecaster: Forecaster, sample: Panel) -> Fitted:
    if np.isnan(sample.demand).all():
        return "no complete period"
    try:
        return forecaster.fit(sample)
    except Exception as error:
        return _failure(error)


def predict_safely(fitted: Fitted, shard: Panel) -> Forecast:
    """Where a model raises or gives no number, the moving average stands in, with the reason."""
    stand_in = _stand_in(shard)
    try:
        made = fitted if isinstance(fitted, str) else fitted.predict(shard)
    except Exception as error:
        made = _failure(error)
    if isinstance(made, str):
        return Forecast(stand_in, np.full(len(shard), made))
    broken = ~np.isfinite(made.units.sum(axis=1))
    return replace(
        made,
        units=np.where(broken[:, None], stand_in, np.maximum(made.units, 0)),
        fallback=np.where(broken, _NOT_FINITE, "" if made.fallback is None else made.fallback),
    )


@once_a_panel
def _stand_in(shard: Panel) -> Floats:
    return np.where(
        np.isnan(shard.demand).all(axis=1, keepdims=True),
        ratio(shard.pending_units, shard.pending_periods)[:, None],
        MovingAverage().predict(shard).units,
    )


def _failure(error: Exception) -> str:
    # Short of memory, a model would give way on one machine and not on another.
    if isinstance(error, MemoryError):
        raise error
    return f"failed: {error!r}"[:200]


def _columns(made: Forecast) -> dict[str, Any]:
    columns: dict[str, Any] = {name: getattr(made, name) for name in _AMOUNTS}
    if made.fallback is not None:
        columns["fallback"] = np.array([reason or None for reason in made.fallback.tolist()])
    if made.quantiles is not None:
        columns |= dict(zip(QUANTILES, made.quantiles, strict=True))
    return columns

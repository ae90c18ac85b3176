"""Runs every candidate at every origin. The live forecast is simply the last origin."""

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from demandhouse.config.settings import Settings
from demandhouse.forecasting.forecaster import Forecast, Forecaster
from demandhouse.forecasting.inputs import Inputs
from demandhouse.forecasting.models.baselines import MovingAverage
from demandhouse.forecasting.panel import Panel
from demandhouse.forecasting.registry import candidates_for
from demandhouse.forecasting.tables import KEYS, long_rows, stack

SCHEMA = pa.schema(
    [*KEYS, ("model", pa.string()), ("units", pa.float64()), ("fallback", pa.string())]
)
_SAMPLE_SERIES = 10_000


def run_candidates(inputs: Inputs, settings: Settings) -> pa.Table:
    """A row for each level, model, origin, series and horizon."""
    tables = []
    for level in inputs.levels():
        origins, candidates = inputs.origins(level), candidates_for(level)
        fits = len(origins) * len(candidates)
        # One thread keeps sums in one order, and leaves a core for dbt's other models.
        with tqdm(desc=level, total=fits, unit="fit", delay=2) as bar, threadpool_limits(1):
            for origin in origins:
                panel = inputs.panel(origin)
                for candidate in candidates if len(panel) else ():
                    made = forecast_safely(candidate.make(settings), panel)
                    reasons = np.where(made.fallback == "", None, made.fallback)  # type: ignore[call-overload]
                    values = {"model": candidate.name, "units": made.units, "fallback": reasons}
                    tables.append(long_rows(SCHEMA, origin, panel, values))
                    bar.update()
    return stack(SCHEMA, tables)


def sample_of(panel: Panel) -> Panel:
    """The series that pooled models learn from: all of them, or a seeded draw from very many."""
    if len(panel) <= _SAMPLE_SERIES:
        return panel
    rows = np.random.default_rng(0).choice(len(panel), _SAMPLE_SERIES, replace=False)
    return panel.take(np.sort(rows))


def forecast_safely(forecaster: Forecaster, panel: Panel) -> Forecast:
    """Where a model raises or gives no number, the moving average stands in, with the reason."""
    stand_in = MovingAverage().predict(panel).units
    try:
        made = forecaster.fit(sample_of(panel)).predict(panel)
    except Exception as error:
        return Forecast(stand_in, np.full(len(panel), f"failed: {error!r}"[:200]))
    broken = ~np.isfinite(made.units).all(axis=1)
    return Forecast(
        np.where(broken[:, None], stand_in, np.maximum(made.units, 0)),
        np.where(broken, "not finite", "" if made.fallback is None else made.fallback),
    )

"""Each candidate's share of the combination: a prior, moved by the backtests so far."""

import numpy as np
import pyarrow as pa
from scipy.optimize import nnls
from threadpoolctl import threadpool_limits

from demandhouse.forecasting.combining.outcomes import Outcomes, outcomes
from demandhouse.forecasting.inputs import Inputs
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.registry import candidates_for
from demandhouse.forecasting.tables import KEYS, rows_at, wide

SCHEMA = pa.schema(
    [*KEYS[:2], ("model", pa.string()), ("weight", pa.float64()), ("basis", pa.string())]
)
K = dict(periods=8.0, actuals=200.0, most=0.75)


@threadpool_limits.wrap(1)
def weigh(inputs: Inputs, forecasts: pa.Table) -> pa.Table:
    """A row for each level, origin and candidate. Only actuals up to an origin set its weights."""
    rows = []
    for level in inputs.levels():
        candidates = candidates_for(level, inputs.levels())
        prior = np.array([candidate.prior for candidate in candidates])
        prior = prior / prior.sum()
        earlier: list[tuple[Panel, Floats]] = []
        for origin, panel in inputs.panels(level).items():
            scored = outcomes(earlier, panel)
            weights = shrunk_weights(scored, prior) if scored else prior
            basis = "backtests" if scored else "default"
            rows += [
                dict(zip(SCHEMA.names, (level, origin.day, each.name, weight, basis), strict=True))
                for each, weight in zip(candidates, weights, strict=True)
            ]
            made = rows_at(forecasts, origin)
            earlier.append((panel, np.array([wide(made, panel, each.name) for each in candidates])))
    return pa.Table.from_pylist(rows, SCHEMA)


def shrunk_weights(scored: Outcomes, prior: Floats) -> Floats:
    """Minimises error(w) / error(prior) + penalty * |w - prior|^2, over w >= 0 adding up to 1.

    The error is squared and divided by the size of the forecast, as a count's variance grows with
    it. The penalty falls as periods and actuals mount up.
    """
    size = prior @ scored.forecasts
    errors = (scored.forecasts - scored.actuals) / np.sqrt(size + size.mean() + 1e-9)
    products = errors @ errors.T
    baseline = prior @ products @ prior
    if baseline < 1e-9:
        return prior
    penalty = K["periods"] / scored.periods + K["actuals"] / len(scored.actuals)
    # With weights adding up to 1, w - prior is a matrix times w, so the whole cost is w' C w.
    away = np.eye(len(prior)) - prior[:, None]
    values, vectors = np.linalg.eigh(products / baseline + penalty * away.T @ away)
    root = np.sqrt(np.maximum(values, 0))[:, None] * vectors.T
    best, _ = nnls(np.vstack([root, np.ones(len(prior))]), np.r_[np.zeros(len(prior)), 1])
    return prior + K["most"] * (best / best.sum() - prior)

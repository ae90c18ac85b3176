"""Each candidate's share of the combination: a prior, moved by the backtests so far."""

from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import scipy

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.candidates import candidates_key
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.fitting.outcomes import Outcomes, outcomes
from demandhouse.fitting.registry import candidates_for
from demandhouse.fitting.steps import Results
from demandhouse.fitting.tables import read_forecasts, wide
from demandhouse.forecasting.long_rows import KEYS
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.shrinkage import NEGLIGIBLE_ERROR, prior_penalty

SCHEMA = pa.schema(
    [*KEYS[:2], ("model", pa.string()), ("weight", pa.float64()), ("basis", pa.string())]
)
_FURTHEST_MOVE = 0.9  # so that a candidate on base demand is always left to forecast new series


def weigh(job: Job, inputs: Inputs, settings: CandidateSettings, results: Results) -> list[Path]:
    """A row for each level, origin and candidate. Only actuals up to an origin set its weights."""
    tasks = {}
    for level in inputs.levels():
        origins = inputs.origins(level)
        key = key_of("weights", *(candidates_key(inputs, origin, settings) for origin in origins))
        forecasts = {
            origin: [job.share(results[origin][shard]) for shard in inputs.sampled_shards(origin)]
            for origin in origins
        }
        tasks[key] = partial(_weigh_level, inputs, level, forecasts)
    return job.reuse("Weighing", tasks)


def _weigh_level(inputs: Inputs, level: str, forecasts: dict[Origin, list[Path]]) -> pa.Table:
    rows = []
    earlier: list[tuple[Panel, dict[str, Floats]]] = []
    for origin in inputs.origins(level):
        prior = {each.name: each.prior for each in candidates_for(origin)}
        weights = np.array([*prior.values()]) / sum(prior.values())
        sample, made = inputs.panel(origin), read_forecasts(forecasts[origin])
        stacked = [(then, np.array([units[name] for name in prior])) for then, units in earlier]
        if scored := outcomes(stacked, sample):
            weights = shrunk_weights(scored, weights)
        basis = "backtests" if scored else "default"
        rows += [
            dict(zip(SCHEMA.names, (level, origin.day, name, weight, basis), strict=True))
            for name, weight in zip(prior, weights, strict=True)
        ]
        earlier.append((sample, {name: wide(made, sample, name) for name in prior}))
    return pa.Table.from_pylist(rows, SCHEMA)


def shrunk_weights(scored: Outcomes, prior: Floats) -> Floats:
    """Minimises log(error(w)) + penalty * |w - prior|^2, over w >= 0 adding up to 1.

    The error is squared and divided by the size of the forecast, as a count's variance grows with
    it. The penalty falls as periods and actuals mount up.
    """
    size = prior @ scored.forecasts
    spread = np.sqrt(size + size.mean() + 1e-9)
    errors = (scored.forecasts - scored.actuals) / spread
    products = errors @ errors.T
    floor = NEGLIGIBLE_ERROR**2 * (size**2 / spread**2).sum() + 1e-9
    penalty = prior_penalty(scored.periods, len(scored.actuals))
    # As the weights add up to 1, w - prior is this matrix times w.
    away = np.eye(len(prior)) - prior[:, None]
    weights = prior
    for _ in range(20):
        # The logarithm's tangent at the last weights makes each round a least-squares problem.
        error = weights @ products @ weights + floor
        weights = _cheapest_mix(products / error + penalty * away.T @ away)
    return prior + _FURTHEST_MOVE * (weights - prior)


def _cheapest_mix(cost: Floats) -> Floats:
    """The w >= 0, adding up to 1, with the least w' cost w."""
    values, vectors = np.linalg.eigh(cost)
    root = np.sqrt(np.maximum(values, 0))[:, None] * vectors.T
    # Asking for a sum of 1 as one more equation gives the right proportions, if a smaller sum.
    equations = np.vstack([root, np.ones(len(cost))])
    mix, _ = scipy.optimize.nnls(equations, np.r_[np.zeros(len(cost)), 1])
    return mix / mix.sum()

"""Splits curves into parts, as a Gaussian process with one covariance for each part.

    curve = level + season + holidays + noise

The level wanders, the season repeats and holidays follow the calendar. How large each part is
gets learned from the curves, starting from a prior. So a pattern seen in two years is trusted,
while one seen once is mostly put down to the level and the noise.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.drivers.peaks import Peaks
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats

_ROUNDS = 8
_ROUNDS_FOR_ONE = 24  # one curve is cheap, and a strong season is slow to leave its prior
_PRIOR_STRENGTH = 2.0  # in observations
_CURVES_FOR_SIZES = 12
_UNOBSERVED = 1e6  # a noise variance that makes a point count for nothing
_ANY_MEAN = 25.0


@dataclass(frozen=True)
class Part:
    effect: str  # the parts of one effect are added up
    covariance: Floats  # over history and horizon, for a size of 1
    prior_size: float


def decompose(
    curves: Floats, noise: Floats, parts: list[Part], peaks: Peaks | None = None
) -> dict[str, Floats]:
    """Each effect's expected path through history and horizon, a row a curve; 0 with no part.

    `curves` cover the history, with NaN where unobserved. `noise` is each point's own variance.
    """
    history = curves.shape[1]
    noise = np.where(np.isnan(curves), _UNOBSERVED, noise)
    curves = np.nan_to_num(curves)
    curves = curves - ratio((curves / noise).sum(axis=1), (1 / noise).sum(axis=1))[:, None]
    past = np.array([part.covariance[:history, :history] for part in parts])
    clearest = np.argsort(-(1 / noise).sum(axis=1), kind="stable")[:_CURVES_FOR_SIZES]
    prior = np.array([part.prior_size**2 for part in parts])

    def own_covariance(curve: int) -> Floats:
        of_peaks = 0 if peaks is None else peaks.covariance(curve)[:history, :history]
        return np.diag(noise[curve]) + of_peaks

    own = np.array([own_covariance(curve) for curve in clearest])
    variances = _learn_variances(curves[clearest], own, past, prior)

    covariance = np.tensordot(variances, past, 1) + _ANY_MEAN
    loadings = np.array(
        [
            np.linalg.solve(covariance + own_covariance(row), curves[row])
            for row in range(len(curves))
        ]
    )
    effects: dict[str, Floats] = defaultdict(
        lambda: np.zeros((len(curves), len(parts[0].covariance)))
    )
    for part, variance in zip(parts, variances, strict=True):
        effects[part.effect] += variance * loadings @ part.covariance[:history]
    if peaks is not None:
        effects["season"] += peaks.season(loadings)
    return effects


def _learn_variances(curves: Floats, own: Floats, past: Floats, prior: Floats) -> Floats:
    """Fixed-point steps on the marginal likelihood: a part's energy over its degrees of freedom."""
    variances, flat = prior, past.reshape(len(past), -1)
    for _ in range(_ROUNDS if len(curves) > 1 else _ROUNDS_FOR_ONE):
        inverses = np.linalg.inv(np.tensordot(variances, past, 1) + _ANY_MEAN + own)
        loadings = np.einsum("cst,ct->cs", inverses, curves)
        energy = variances**2 * (flat @ (loadings.T @ loadings).ravel())
        freedom = variances * (flat @ inverses.sum(axis=0).ravel())
        variances = (energy + _PRIOR_STRENGTH * prior) / (freedom + _PRIOR_STRENGTH)
    return variances

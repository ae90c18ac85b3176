"""Damps the trend at each horizon, by how its past errors compared with those of naive."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.regional.combination import Misses

_MEMORY = 0.7  # what a year's evidence counts for a year later
_HANDICAP, _SHARPNESS = 1.15, 8  # half of the growth is kept where naive missed by 15% more
_KEPT_UNTESTED, _DAMPING = 0.2, 0.8


def trend_shares(earlier: list[Misses], origin: int, has_drivers: NDArray[np.bool_]) -> Floats:
    """The trend's weight, by region and horizon. Naive has the rest, which damps the trend.

    A trend that held only because its drivers were known earns nothing for years without them.
    """
    horizon = has_drivers.shape[1]
    given = _growth_kept([(each, each.of_trend) for each in earlier], origin, horizon)
    projected = _growth_kept([(each, each.of_trend_projected) for each in earlier], origin, horizon)
    return np.where(has_drivers, given, projected).cumsum(axis=1) / np.arange(1, horizon + 1)


def _growth_kept(trends: list[tuple[Misses, Floats]], origin: int, horizon: int) -> list[float]:
    """The share of each year's growth: never more than the year before's, and less if untested."""
    years, (trend_miss, naive_miss) = _evidence(trends, origin, horizon)
    earned = expit(_SHARPNESS * np.log(naive_miss / (_HANDICAP * trend_miss)))
    kept = [earned[0] if years[0] else _KEPT_UNTESTED]
    for tests, share in zip(years[1:], earned[1:], strict=True):
        kept.append(min(kept[-1], (tests * share + _DAMPING * kept[-1]) / (tests + 1)))
    return kept


def _evidence(
    trends: list[tuple[Misses, Floats]], origin: int, horizon: int
) -> tuple[Floats, Floats]:
    """By horizon: the years tested, and the summed percentage errors of the trend and of naive.

    Regions share a year's shocks, so a year counts once however many of them it has.
    """
    years, errors = np.zeros(horizon), np.full((2, horizon), 1e-9)
    for misses, of_trend in trends:
        is_scored = ~np.isnan(misses.known(of_trend, origin))
        regions = is_scored.sum(axis=0)
        weight = (regions > 0) * _MEMORY ** misses.age(origin)
        percentages = np.abs(np.expm1([of_trend, misses.of_naive]))
        errors += weight * ratio(percentages.sum(axis=1, where=is_scored), regions)
        years += weight
    return years, errors

"""Weights and intervals, from the misses that were known at an origin."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.stats import norm

from demandhouse.forecasting.panel import Floats
from demandhouse.regional.panel import Regions, surprises

_PRIOR_FORECASTS = 2  # how many real misses a prior counts for
_SHARPNESS = 6  # a model that misses by 12% more gets half the weight
_DEFAULT_MISS, _LEAST_MISS = 0.1, 0.01  # a year, as log ratios
_P90_IN_MEAN_MISSES = norm.ppf(0.9) * np.sqrt(np.pi / 2)


@dataclass(frozen=True)
class Misses:
    """log(forecast / actual) at one origin, regions by horizon, and NaN without an actual."""

    origin: int
    of_naive: Floats
    of_trend_models: Floats  # with a first axis for the models
    of_trend: Floats  # their blend; NaN too where a region had no growth to go by
    of_trend_projected: Floats
    of_published: Floats
    of_published_projected: Floats

    def age(self, origin: int) -> NDArray[np.int64]:
        """For each horizon, the years that its actual has been known; below 0 if it is not yet."""
        return origin - self.origin - np.arange(1, self.of_naive.shape[1] + 1)

    def known(self, errors: Floats, origin: int) -> Floats:
        return np.where(self.age(origin) >= 0, np.abs(errors), np.nan)


def trend_weights(earlier: list[Misses], origin: int, models: int, horizon: int) -> Floats:
    """Trend models by horizon, from that horizon's misses; equal with none known."""
    known = [each.known(each.of_trend_models, origin) for each in earlier]
    errors = np.hstack([np.empty((models, 0, horizon)), *known])
    count, total = (~np.isnan(errors[0])).sum(axis=0), np.nansum(errors, axis=1)
    prior = _PRIOR_FORECASTS * np.maximum(total.mean(axis=0) / np.maximum(count, 1), _LEAST_MISS)
    inverse = (total + prior) ** -_SHARPNESS
    return inverse / inverse.sum(axis=0)


def spreads(earlier: list[Misses], history: Regions, has_drivers: NDArray[np.bool_]) -> Floats:
    """log(p90 / forecast), by region and horizon. Projected drivers have misses of their own."""
    origin = history.first_year + history.demand.shape[1] - 1
    prior = _usual_surprise(history) * np.arange(1, has_drivers.shape[1] + 1)
    given = _mean_miss([each.known(each.of_published, origin) for each in earlier], prior)
    projected = [each.known(each.of_published_projected, origin) for each in earlier]
    misses = np.where(has_drivers, given, _mean_miss(projected, prior))
    return _P90_IN_MEAN_MISSES * np.maximum.accumulate(misses, axis=1)


def _mean_miss(errors: list[Floats], prior: Floats) -> Floats:
    known = np.vstack([*errors, *[prior] * _PRIOR_FORECASTS])
    return np.nanmean(known, axis=0)


def _usual_surprise(history: Regions) -> float:
    known = np.abs(surprises(history.growth)).ravel()
    known = known[~np.isnan(known)]
    return max(float(np.append(known, _DEFAULT_MISS).mean()), _LEAST_MISS)

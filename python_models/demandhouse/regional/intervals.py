"""The band around the published forecast, from its misses that were known at an origin."""

import numpy as np
from scipy.stats import norm

from demandhouse.forecasting.panel import Floats
from demandhouse.regional.panel import Regions, surprises

_PRIOR_FORECASTS = 2  # how many real misses a prior counts for
_DEFAULT_MISS, _LEAST_MISS = 0.1, 0.01  # a year, as log ratios
_P90_IN_MEAN_MISSES = norm.ppf(0.9) * np.sqrt(np.pi / 2)


def spread(misses: list[Floats], history: Regions, horizon: int) -> Floats:
    """log(p90 / forecast) by horizon. Each of `misses` is regions by horizon, NaN if unknown."""
    prior = _usual_surprise(history) * np.arange(1, horizon + 1)
    known = np.abs(np.vstack([*misses, *[prior] * _PRIOR_FORECASTS]))
    return _P90_IN_MEAN_MISSES * np.nanmean(known, axis=0)


def _usual_surprise(history: Regions) -> float:
    known = np.abs(surprises(history.growth)).ravel()
    known = known[~np.isnan(known)]
    return max(float(np.append(known, _DEFAULT_MISS).mean()), _LEAST_MISS)

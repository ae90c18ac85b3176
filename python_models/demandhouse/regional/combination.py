"""The candidates' weights, from their one-year errors so far. Naive's weight damps the trend.

Errors further ahead would be years old by the time they were known, and would overlap.
"""

import numpy as np
from numpy.typing import NDArray

from demandhouse.forecasting.panel import Floats

_MEMORY = 0.7  # what a year's error counts for a year later
_SHARPNESS = 24  # a trend model that misses by 3% more gets half the weight
_SKILL_POWER = 4  # a trend with 84% of naive's error keeps half of its growth
_DAMPING = 0.8  # the share of the year before's growth that is kept beyond the history's reach


def yearly_weights(errors: Floats, horizon: int) -> Floats:
    """Each trend model's share of each year's growth: models by horizon.

    `errors` has a row for each year tested, oldest first, and a column a model, naive first.
    """
    years = len(errors)
    recent = _MEMORY ** np.arange(years)[::-1] @ errors + 1e-9
    # One more year, in which they all tied with naive, tempers a short record.
    relative = (years * recent[1:] / recent[0] + 1) / (years + 1)
    among_trends = (relative.min() / relative) ** _SHARPNESS
    among_trends /= among_trends.sum()
    skill = max(1 - (among_trends @ relative) ** _SKILL_POWER, 0)
    spans = np.maximum(years - np.arange(1, horizon), 0)  # how often the history reached that far
    kept = np.cumprod([skill, *(spans + _DAMPING) / (spans + 1)])
    return np.outer(among_trends, kept)


def path_weights(given: Floats, projected: Floats, has_drivers: NDArray[np.bool_]) -> Floats:
    """Models by regions by horizon, naive first: the mean of the yearly weights so far.

    A model that did well only because its drivers were known earns nothing for years without them.
    """
    yearly = np.where(has_drivers, given[:, None], projected[:, None])
    trends = yearly.cumsum(axis=2) / np.arange(1, yearly.shape[2] + 1)
    return np.concatenate([[1 - trends.sum(axis=0)], trends])

"""A product with a season of its own, such as paper chains among gifts, falls as it did before."""

import numpy as np
from scipy.ndimage import convolve1d

from demandhouse.forecasting.history import ratio, recent_mean, shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel, periods_in

_LEEWAY = 2.0  # as a past year is weak evidence
_AROUND_WEEKS = 2  # on each side
_YEARS = 2


def off_season_factor(base: Panel, base_units: Floats) -> Floats:
    """By series and horizon, at most 1: holds a forecast to twice what past years suggest.

    A year suggests the higher of what the series sold at that time, and today's level after the
    fall that it then had. So a product that fell once and stayed low is not lowered again. Each of
    the last two years that the data covers must agree.
    """
    grain = base.calendar.grain
    lags = [round(years * PERIODS_A_YEAR[grain]) for years in range(1, _YEARS + 1)]
    lags = [lag for lag in lags if lag <= base.history]
    if not lags or grain == "day":  # Days only share out their week.
        return np.ones_like(base_units)
    reach = periods_in(_AROUND_WEEKS, grain)
    # Adding 1 keeps a slow seller's few sales from passing for a season.
    now = recent_mean(base.demand, 2 * reach)[:, None] + 1
    around = _around(
        np.pad(base.demand, ((0, 0), (0, base.horizon)), constant_values=np.nan), reach
    )
    suggested = np.max([_suggested(shifted(around + 1, lag), now, base.history) for lag in lags], 0)
    return np.fmin(_LEEWAY * suggested / (base_units + 1), 1)


def _suggested(earlier: Floats, now: Floats, history: int) -> Floats:
    """NaN where that year was not observed."""
    then = np.fmax(earlier[:, [history - 1]], earlier[:, [history]])
    return earlier[:, history:] * np.maximum(now / then, 1)


def _around(demand: Floats, reach: int) -> Floats:
    window = np.ones(2 * reach + 1)
    totals = convolve1d(np.nan_to_num(demand), window, mode="constant")
    counts = convolve1d((~np.isnan(demand)).astype(float), window, mode="constant")
    return ratio(totals, counts, np.nan)

"""Intervals far out of line with both the weeks around them and the same time in other years."""

import numpy as np
import pandas as pd
from scipy.ndimage import maximum_filter1d

from demandhouse.forecasting.history import shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Flags, Floats, Grain, periods_in
from demandhouse.forecasting.scales import MOST, QUARTER_WEEKS

_SMALLEST = np.log(1.6)
_DEVIATIONS = 4
_DRIFT_WEEKS = 1  # by which a yearly peak or trough may move


def find_shocks(curves: Floats, noise: Floats, explained: Flags, grain: Grain) -> Floats:
    """By curve and period, a shock's demand over the usual; NaN elsewhere.

    `curves` are logs and `noise` their variances. Periods that are `explained`, as by a holiday,
    are no shock unless one runs on beside them. Nor is one that has yet to end: it may be the
    new level.
    """
    departure = departures(curves, grain)
    least = np.fmax(_DEVIATIONS * usual_noise(curves, noise), _SMALLEST)

    shocks = np.full_like(curves, np.nan)
    for side in (1, -1):
        size = side * departure
        stands_out = size > least
        is_odd = stands_out & (size - _in_other_years(size, grain) > np.fmax(least, MOST * size))
        for row, first, end in _runs(stands_out):
            has_ended = np.count_nonzero(size[row, end:] < least[row, end:] / 2) >= 2
            unexplained = is_odd[row, first:end] & ~explained[first:end]
            if has_ended and unexplained.mean() >= 0.5:
                shocks[row, first:end] = np.exp(departure[row, first:end])
    return np.where(np.isnan(curves), np.nan, shocks)


def departures(curves: Floats, grain: Grain) -> Floats:
    """Each period less the median of the half year around it."""
    window = 2 * periods_in(QUARTER_WEEKS, grain) + 1
    usual = pd.DataFrame(curves.T).rolling(window, min_periods=1, center=True).median()
    return curves - usual.to_numpy().T


def usual_noise(curves: Floats, noise: Floats) -> Floats:
    """A standard deviation, which for normal values is about the median step between them."""
    steps = pd.DataFrame(np.abs(np.diff(curves)).T).median().to_numpy()[:, None]
    return np.fmax(steps, np.sqrt(noise))


def _in_other_years(size: Floats, grain: Grain) -> Floats:
    """The furthest that another year went the same way; NaN where none was observed."""
    reach = periods_in(_DRIFT_WEEKS, grain) if grain == "week" else 0
    nearby = maximum_filter1d(np.nan_to_num(size, nan=0), 2 * reach + 1)
    nearby = np.where(np.isnan(size), np.nan, np.maximum(nearby, 0))
    years = range(1, int(size.shape[1] / PERIODS_A_YEAR[grain]) + 2)
    lags = [round(sign * year * PERIODS_A_YEAR[grain]) for year in years for sign in (1, -1)]
    return np.fmax.reduce([shifted(nearby, lag) for lag in lags])


def _runs(flags: Flags) -> list[tuple[int, int, int]]:
    """The row, first period and end of each run of true values."""
    row, edge = np.nonzero(np.diff(flags, prepend=False, append=False))
    return list(zip(row[::2], edge[::2], edge[1::2], strict=True))

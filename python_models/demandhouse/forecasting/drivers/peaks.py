"""Times of year at which a curve has stood far out every year, as a toy shop's does in December.

A season that is equally free all year must be stiff enough for its quiet months, and so cuts its
peaks short. These give it freedom where it needs it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import binary_opening, maximum_filter

from demandhouse.forecasting.drivers.shocks import departures, usual_noise
from demandhouse.forecasting.history import shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Grain, periods_in

_DEVIATIONS = 2.5
_LOWEST = np.log(1.15)
_SHORTEST_WEEKS = 3  # a shorter peak falls in another week too often


@dataclass(frozen=True)
class Peaks:
    heights: Floats  # in logs, by curve and period of history and horizon; 0 for none
    same_time: Floats  # the covariance of a peak of height 1

    def covariance(self, curve: int) -> Floats:
        return np.outer(self.heights[curve], self.heights[curve]) * self.same_time

    def season(self, loadings: Floats) -> Floats:
        """Their part of the season, given the process's loading on each curve and past period."""
        history = loadings.shape[1]
        return self.heights * ((self.heights[:, :history] * loadings) @ self.same_time[:history])


def peak_heights(curves: Floats, noise: Floats, moves: NDArray[np.bool_], grain: Grain) -> Floats:
    """The lowest that any year made each peak, where at least two years were seen.

    `moves` covers history and horizon, and marks the periods around a feast that changes its date.
    """
    history, count, year = curves.shape[1], len(moves), PERIODS_A_YEAR[grain]
    rise = departures(curves, grain)
    stands_out = rise > np.fmax(_DEVIATIONS * usual_noise(curves, noise), _LOWEST)
    rise = np.where(moves[:history], np.nan, rise * stands_out)
    rise = np.pad(rise, ((0, 0), (0, count - history)), constant_values=np.nan)

    reach = int(count / year) + 1
    by_year = np.array([shifted(rise, round(years * year)) for years in range(-reach, reach + 1)])
    is_seen_twice = (~np.isnan(by_year)).sum(axis=0) > 1
    heights = np.where(is_seen_twice, np.fmin.reduce(by_year), 0)
    shortest = np.ones((1, periods_in(_SHORTEST_WEEKS, grain)))
    # Weeks fall differently each year, so a peak's edges are uneven. They get its full freedom.
    return maximum_filter(heights, footprint=shortest) * binary_opening(heights > 0, shortest)

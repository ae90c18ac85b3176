"""Times of year at which a curve has stood far out every year, as a toy shop's does in December.

A season that is equally free all year must be stiff enough for its quiet months, and so cuts its
peaks short. These give it freedom where it needs it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import binary_opening, maximum_filter

from demandhouse.forecasting.drivers.shocks import AROUND_WEEKS, departures, usual_noise
from demandhouse.forecasting.history import group_sums, shifted, surrounding_mean
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Grain, Indices, periods_in

Flags = NDArray[np.bool_]
_DEVIATIONS = 2.5
_LOWEST = np.log(1.15)
_SHORTEST_WEEKS = 3  # a shorter peak falls in another week too often
_AGREEMENT = 0.75  # the share of series that makes a peak broad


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


def peak_heights(
    curves: Floats, noise: Floats, moves: Flags, is_broad: Flags, grain: Grain
) -> Floats:
    """The lowest that any year made each peak. One seen only once counts if it was broad.

    `moves` covers history and horizon, and marks the periods around a feast that changes its date.
    `is_broad` is by curve and period of history.
    """
    history, count, year = curves.shape[1], len(moves), PERIODS_A_YEAR[grain]
    rise = departures(curves, grain)
    stands_out = rise > np.fmax(_DEVIATIONS * usual_noise(curves, noise), _LOWEST)
    rise = np.where(moves[:history], np.nan, rise * stands_out)
    rise = np.pad(
        [rise, rise * is_broad], ((0, 0), (0, 0), (0, count - history)), constant_values=np.nan
    )

    reach = int(count / year) + 1
    lags = [round(years * year) for years in range(-reach, reach + 1)]
    by_year, broad = (np.array([shifted(each, lag) for lag in lags]) for each in rise)
    is_seen_twice = (~np.isnan(by_year)).sum(axis=0) > 1
    heights = np.where(is_seen_twice, np.fmin.reduce(by_year), np.nansum(broad, axis=0))
    shortest = np.ones((1, periods_in(_SHORTEST_WEEKS, grain)))
    # Weeks fall differently each year, so a peak's edges are uneven. They get its full freedom.
    return maximum_filter(heights, footprint=shortest) * binary_opening(heights > 0, shortest)


def most_series_rose(demand: Floats, group: Indices, groups: int, grain: Grain) -> Flags:
    """By group and period. Two more series count as not having risen, so a few never suffice."""
    usual = surrounding_mean(demand, periods_in(AROUND_WEEKS, grain))
    is_selling = (usual >= 1) & ~np.isnan(demand)
    rose = group_sums(is_selling & (demand > usual), group, groups)
    return rose > _AGREEMENT * (group_sums(is_selling, group, groups) + 2)

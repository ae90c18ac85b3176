"""Times of year at which a curve stands far out, as a toy shop's does in December.

A season that is equally free all year must be stiff enough for its quiet months, and so cuts its
peaks short. These give it freedom where it needs it.
"""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import binary_opening, maximum_filter

from demandhouse.forecasting.drivers.shocks import departures, usual_noise
from demandhouse.forecasting.history import group_sums, shifted, surrounding_mean
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Flags, Floats, Grain, Indices, periods_in
from demandhouse.forecasting.scales import MOST, QUARTER_WEEKS, SEASON_WEEKS

_DEVIATIONS = 2.5
_LOWEST = np.log(1.15)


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
    rise = departures(curves, grain)
    stands_out = rise > np.fmax(_DEVIATIONS * usual_noise(curves, noise), _LOWEST)
    rise = np.where(moves[: curves.shape[1]], np.nan, rise * stands_out)
    by_year, broad = (_by_year(each, len(moves), grain) for each in (rise, rise * is_broad))
    is_seen_twice = (~np.isnan(by_year)).sum(axis=0) > 1
    heights = np.where(is_seen_twice, np.fmin.reduce(by_year), np.nansum(broad, axis=0))
    shortest = np.ones((1, periods_in(SEASON_WEEKS, grain)))
    # Weeks fall differently each year, so a peak's edges are uneven. They get its full freedom.
    return maximum_filter(heights, footprint=shortest) * binary_opening(heights > 0, shortest)


def most_series_rose(demand: Floats, group: Indices, grain: Grain) -> list[Flags]:
    """By period: a row for all series, then a table with a row for each group.

    Two more series count as not having risen, so a few never suffice.
    """
    usual = surrounding_mean(demand, periods_in(QUARTER_WEEKS, grain))
    is_selling = (usual >= 1) & ~np.isnan(demand)
    votes = is_selling * ((demand > usual) - MOST)
    by_group = group_sums(votes, group, int(group.max()) + 1)
    return [each > 2 * MOST for each in (by_group.sum(axis=0, keepdims=True), by_group)]


def _by_year(past: Floats, periods: int, grain: Grain) -> Floats:
    """By year, curve and period of history and horizon: that time of that year, or NaN."""
    padded = np.pad(past, ((0, 0), (0, periods - past.shape[1])), constant_values=np.nan)
    year = PERIODS_A_YEAR[grain]
    reach = int(periods / year) + 1
    return np.array([shifted(padded, round(years * year)) for years in range(-reach, reach + 1)])

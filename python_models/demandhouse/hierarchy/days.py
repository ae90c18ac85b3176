"""Days share out their week, and never change it."""

import numpy as np

from demandhouse.forecasting.history import ratio, summing
from demandhouse.forecasting.panel import Floats
from demandhouse.hierarchy.distributions import Distribution
from demandhouse.hierarchy.levels import Level


def shared_out(
    weekly: dict[str, Floats], weeks: Level, days: Level, fitted: dict[str, Floats]
) -> dict[str, Floats]:
    week = weeks.columns_of(days.periods)
    # Where the daily models expect nothing all week, the days on sale share alike.
    weight = fitted["share_to_come"] * (fitted["units"] + 1e-6) + 1e-12
    share = weight / (weight @ summing(week, len(weeks.periods)).T)[:, week]
    cells = np.ix_(weeks.rows_of(days.series.index), week)
    return {name: (each[cells] * share).round(6) for name, each in weekly.items()}


def moved_day(fitted: Distribution, units: Floats) -> Distribution:
    """Where peaks make much of a day's mean, they move it without moving the median."""
    low, middle, high = fitted.moved_to(units).quantiles
    skew = 1 - np.minimum(ratio(fitted.quantiles[1], fitted.units), 1)
    middle = middle / np.clip((units + 1) / (fitted.units + 1), 0.5, 2) ** skew
    return Distribution(units, np.array([low, np.clip(middle, low, high), high]))

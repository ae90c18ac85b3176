"""Days share out their week, in one way for every level, so that they add up."""

from dataclasses import replace

import numpy as np

from demandhouse.forecasting.gamma import gamma_multiples
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.forecasting.scales import VARIATION
from demandhouse.hierarchy.bottom import BottomForecast, shares_within
from demandhouse.hierarchy.distributions import Distribution, in_order
from demandhouse.hierarchy.levels import Level

_LARGE_GAP = 0.25  # between two shapes of a week, as a root mean square in logs


def informed(bottom: BottomForecast, days: Level, fitted: dict[str, Floats]) -> BottomForecast:
    """Moves each series' days halfway to the shape that a daily level's own forecast gives them.

    Where the two are far apart, it is for a date or a plan that only the bottom level knows of.
    """
    column = days.columns_of(bottom.days)
    covered, part = column >= 0, bottom.part[column >= 0]
    summed = shares_within(bottom.by_series(days) @ bottom.by_day()[:, covered], part)
    own = shares_within((fitted["units"] * fitted["share_to_come"])[:, column[covered]], part)
    gap = ratio(own, summed)
    distance = (summed * np.log(gap + 1e-9) ** 2) @ np.equal.outer(part, part)
    weight = np.exp(-distance / _LARGE_GAP**2) / 2
    factors = np.pad(1 + weight * (gap - 1), ((0, 1), (0, 0)), constant_values=1)
    shares = bottom.day_shares.copy()
    before = shares[:, covered]
    moved = shares_within(before * factors[days.rows_of(bottom.labels[days.key])], part)
    shares[:, covered] = moved * ratio(before, shares_within(before, part))
    return replace(bottom, day_shares=shares)


def day_sums(bottom: BottomForecast, days: Level) -> dict[str, Floats]:
    """Units and effects, by series and day."""
    rows, covered = bottom.by_series(days), days.columns_of(bottom.days) >= 0
    shares, part = bottom.day_shares[:, covered], bottom.part[covered]
    sums = {name: rows @ (each[:, part] * shares) for name, each in bottom.amounts.items()}
    beyond = ((0, 0), (0, len(days.periods) - len(part)))
    return {name: np.pad(each, beyond).round(6) for name, each in sums.items()}


def within_week(
    week: Distribution, units: Floats, dispersion: Floats, is_by_the_piece: Floats
) -> Distribution:
    """A day has its week's relative error, and noise in its share of that week.

    `week` has a column for each day. The last two have one column.
    """
    share = ratio(units, week.units)
    dispersion = np.where(np.isnan(dispersion), is_by_the_piece + VARIATION**2 * units, dispersion)
    noise = ratio(dispersion * (1 - share), units)
    low, _, high = units * gamma_multiples(noise + ratio(week.deviation, week.units) ** 2)
    middle = share * week.quantiles[1] * gamma_multiples(noise)[1]
    return Distribution(units, in_order(np.array([low, middle, high])))


def moved_day(fitted: Distribution, units: Floats) -> Distribution:
    """Where peaks make much of a day's mean, they move it without moving the median."""
    low, middle, high = fitted.moved_to(units).quantiles
    skew = 1 - np.minimum(ratio(fitted.quantiles[1], fitted.units), 1)
    middle = middle / np.clip((units + 1) / (fitted.units + 1), 0.5, 2) ** skew
    return Distribution(units, np.array([low, np.clip(middle, low, high), high]))

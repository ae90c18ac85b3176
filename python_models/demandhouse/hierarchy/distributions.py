"""A forecast as a distribution, and the distribution of a sum of forecasts that err together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import ndtri

from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats

Total = Callable[[Floats], Floats]  # adds an array of parts up to an array of sums
_NORMAL = ndtri(np.array([*QUANTILES.values()]))[:, None, None]
_UNFITTED = np.array([0.5, 1, 2])[:, None, None]  # quantiles over the mean, where nothing says


@dataclass(frozen=True, eq=False)
class Distribution:
    """The demand that is to come."""

    units: Floats  # the mean: (series, period)
    quantiles: Floats  # (QUANTILES, series, period)

    @cached_property
    def deviation(self) -> Floats:
        """Demand is skewed, so its upper side counts in full when that is the wider.

        A mean above p90 rests on the top tenth of outcomes alone, which takes the last term.
        """
        low, _, high = self.quantiles
        half_width = np.maximum((high - low) / 2, high - self.units)
        return np.maximum(half_width / _NORMAL[-1], 3 * (self.units - high)) * (self.units > 0)

    def scaled(self, factor: Floats) -> Distribution:
        return Distribution(self.units * factor, self.quantiles * factor)

    def moved_to(self, units: Floats) -> Distribution:
        """Adding 1 to both means keeps their ratio tame for slow sellers."""
        moved = self.quantiles * (units + 1) / (self.units + 1)
        return Distribution(units, np.where(units * self.units > 0, moved, _UNFITTED * units))


def unfitted(units: Floats) -> Distribution:
    return Distribution(units, _UNFITTED * units)


def add_up(parts: Distribution, total: Total, correlation: Floats | float) -> Distribution:
    """Any two parts of a sum have errors with this correlation.

    With r the sum's deviation over the sum of deviations, a quantile's normal term shrinks by r
    and its skew term by r squared (Cornish and Fisher, 1937). A sum of one part is that part.
    """
    units, deviations = total(parts.units), total(parts.deviation)
    apart = ratio(total(parts.deviation**2), deviations**2, 1)
    r_squared = correlation + (1 - correlation) * apart
    normal = _NORMAL * deviations
    skew = np.array([total(each) for each in parts.quantiles]) - units - normal
    return Distribution(units, in_order(units + np.sqrt(r_squared) * normal + r_squared * skew))


def implied_correlation(parts: Distribution, total: Total, sums: Distribution) -> Floats:
    """By period: the correlation at which the parts would add up to the spread of `sums`."""
    deviations, apart = total(parts.deviation), total(parts.deviation**2)
    most = deviations**2 - apart
    shared = np.clip(sums.moved_to(total(parts.units)).deviation ** 2 - apart, 0, most)
    # So that a sum counts by its size, and not by its square.
    return ratio(*(ratio(each, deviations).sum(axis=0) for each in (shared, most))).clip(0, 1)


def in_order(quantiles: Floats) -> Floats:
    low, middle, high = np.maximum(quantiles, 0)
    return np.array([np.minimum(low, middle), middle, np.maximum(high, middle)])

"""What the days of past weeks say of an effect, and how much of that to believe.

Each week's total is taken as given, so a series' level and season never pass for an effect.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from demandhouse.daily.day_panel import week_sums
from demandhouse.forecasting.history import ratio, summing
from demandhouse.forecasting.panel import Floats, Indices
from demandhouse.forecasting.scales import VARIATION

_OWN_WEEK = 0.1  # of a week's noise is judged from itself, so that a bulk order counts for little
_SURE_SQUARED_Z = 9
_LEAST_FACTOR = 0.02


def dispersions(units: Floats, expected: Floats) -> tuple[Floats, Floats]:
    """Pearson's variance over the mean: by series, where it is NaN if unknown, and by week."""
    whole = week_sums(expected)
    freedom = np.maximum(week_sums(1.0 * (expected > 1e-3 * whole))[:, ::7] - 1, 0)
    # A sale on a day that seldom has any must not count without limit.
    errors = week_sums((units - expected) ** 2 / (0.9 * expected + whole / 70 + 1e-12))[:, ::7]
    level = ratio(units.sum(axis=1), (expected > 0).sum(axis=1))
    # One more day, of the usual variation, keeps a short record from seeming exact.
    by_series = ratio(errors.sum(axis=1) + VARIATION**2 * level, freedom.sum(axis=1), np.nan)
    return by_series, ratio(errors, freedom)


def precisions(units: Floats, expected: Floats) -> Floats:
    """The weight of each day's error."""
    by_series, by_week = dispersions(units, expected)
    return ratio(np.ones(1), by_series[:, None] + _OWN_WEEK * by_week).repeat(7, axis=1)


def centred(regressor: Floats, expected: Floats) -> Floats:
    """Less its mean over each week."""
    return regressor - week_sums(regressor * expected) / (week_sums(expected) + 1e-30)


@dataclass(frozen=True)
class Evidence:
    """Estimates, and the inverses of their variances: a row a series or group."""

    estimate: Floats
    information: Floats

    @classmethod
    def of_kinds(
        cls, units: Floats, expected: Floats, fitted: Floats, kinds: Indices, fewest: int = 1
    ) -> Self:
        """Of the share by which each kind of day sells more than expected. The last is no kind.

        Noise is measured around `fitted`. A kind counts only as far as its own days agree, and
        not at all with fewer than `fewest` of them.
        """
        past, weight = kinds[: units.shape[1]], precisions(units, fitted)
        by_kind = summing(past, int(kinds.max()) + 2).T
        information, times = (expected * weight) @ by_kind, (expected > 0) @ by_kind
        factor = ratio((units * weight) @ by_kind, information, 1)
        scatter = ((units - expected * factor[:, past]) * weight) ** 2 @ by_kind
        excess = np.maximum(ratio(scatter * times, information * (times - 1)), 1)
        return cls(factor - 1, information / excess * (times >= fewest))

    @classmethod
    def of_slope(cls, units: Floats, expected: Floats, regressor: Floats) -> Self:
        weight, values = precisions(units, expected), centred(regressor, expected)
        information = (values**2 * expected * weight).sum(axis=1, keepdims=True).round(9)
        score = (values * (units - expected) * weight).sum(axis=1, keepdims=True)
        return cls(ratio(score, information), information)

    @property
    def squared_z(self) -> Floats:
        return self.estimate**2 * self.information

    def pooled(self, groups: Indices) -> Self:
        by_group = summing(groups, int(groups.max()) + 1)
        information = by_group @ self.information
        score = by_group @ (self.estimate * self.information)
        return type(self)(ratio(score, information), information)

    def variance(self) -> float:
        """Of the true effects, by the method of moments. A few large ones say nothing of it."""
        excess = (np.minimum(self.squared_z, _SURE_SQUARED_Z) - 1)[self.information > 1e-9].sum()
        return max(float(ratio(excess, self.information.sum())), 0)

    def shrunk(self, variance: float) -> Floats:
        """Empirical Bayes. An effect far beyond its noise is kept even if the others are nil."""
        usual = variance * self.information / (variance * self.information + 1)
        outstanding = 1 - (_SURE_SQUARED_Z / (self.squared_z + 1e-9)) ** 2
        return self.estimate * np.maximum(usual, outstanding)


def in_logs(shares: Floats) -> Floats:
    return np.log(np.clip(1 + shares, _LEAST_FACTOR, 1 / _LEAST_FACTOR))

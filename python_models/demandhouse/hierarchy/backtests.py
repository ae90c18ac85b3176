"""What earlier forecasts' errors say of this one's: how wide they run, and which go together."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.forecasting.scales import LARGEST_CORRECTION
from demandhouse.hierarchy.distributions import Distribution, in_order
from demandhouse.hierarchy.levels import Level

_PRIOR_PERIODS = 12
_DAYS_ALIKE = 3  # days in a row err together, so this many count as one period
_LEAST_STRETCH = 0.5
_NEXT_SPAN = 0.25  # what a backtest counts for, for each span of horizons that it is away
_LARGEST_ERROR = 3  # in deviations
_HELD = QUANTILES["p90"]


@dataclass(frozen=True)
class Backtest:
    """An earlier origin's forecast at one level, beside the outcomes since. NaN is unknown."""

    level: Level
    uncalibrated: Distribution
    published: Distribution
    sold: Floats
    demand: Floats  # with what stock-outs lost

    def errors(self, deviation: Floats) -> Floats:
        """0 where unknown, and capped so that no bulk order decides a correlation."""
        largest = _LARGEST_ERROR * deviation
        return np.nan_to_num(self.demand - self.published.units).clip(-largest, largest)


def calibrated(made: Distribution, level: Level, backtests: list[Backtest]) -> Distribution:
    """Stretches each side of the band to what would have held nine in ten earlier outcomes."""
    if not backtests:
        return made
    # Calm months say nothing of a season that has yet to be seen.
    least = _LEAST_STRETCH if level.has_seen_a_year or level.grain == "day" else 1
    below, above = (
        np.maximum(_stretch(needs, level), least) ** _trust(backtests)
        for needs in zip(*map(_needed_stretches, backtests), strict=True)
    )
    low, middle, high = made.quantiles
    stretched = [middle * ratio(low, middle) ** below, middle, middle + (high - middle) * above]
    return Distribution(made.units, in_order(np.array(stretched)))


def correlation(
    backtests: list[Backtest], total: Callable[[Level, Floats], Floats], prior: Floats | float
) -> Floats:
    """Of any two errors that `total` adds up, shrunk towards the prior.

    It is the sum of their products over the sum of the products of their deviations.
    """

    def products(level: Level, values: Floats) -> float:
        return (total(level, values) ** 2 - total(level, values**2)).sum()

    errors = deviations = 0.0
    for each in backtests:
        deviation = each.published.deviation * ~np.isnan(each.demand)
        errors += products(each.level, each.errors(deviation))
        deviations += products(each.level, deviation)
    if deviations < 1e-6:
        return np.asarray(prior)
    return prior + _trust(backtests) * (np.clip(errors / deviations, 0, 1) - prior)


def _trust(backtests: list[Backtest]) -> float:
    """The backtests' share against a prior. It counts periods, whose series share their errors."""
    known = [each.level.periods[~np.isnan(each.demand).all(axis=0)] for each in backtests]
    periods: float = len(np.unique(np.concatenate(known)))
    if backtests[0].level.grain == "day":
        periods /= _DAYS_ALIKE
    return periods / (periods + _PRIOR_PERIODS)


def _needed_stretches(backtest: Backtest) -> tuple[Floats, Floats]:
    """The lower side must reach what sold, and the upper what would have with enough stock."""
    low, middle, high = backtest.uncalibrated.quantiles
    # Whole quantiles are rounded afterwards, which forgives a near miss.
    slack = 0.25 * backtest.level.series["is_by_the_piece"].to_numpy(float)[:, None]
    # The lower side stretches in logs, so that it never passes zero.
    reach = np.log(np.maximum(middle, 1e-9) / np.maximum(backtest.sold + slack, 1e-9))
    below = ratio(reach, np.log(ratio(middle, low, 1)), np.nan)
    return below, ratio(backtest.demand - slack - middle, high - middle, np.nan)


def _stretch(needs: tuple[Floats, ...], level: Level) -> Floats:
    """By horizon. Horizons of 1, 2 to 3, 4 to 7 periods and so on each share a stretch."""
    spans = np.log2(np.arange(len(level.periods)) + 1).astype(int)
    row, column = np.nonzero(~np.isnan(needed := np.vstack(needs)))
    if not len(row):
        return np.ones(len(spans))
    values = np.clip(needed[row, column], _LEAST_STRETCH, LARGEST_CORRECTION)
    weights = (_NEXT_SPAN ** np.abs(span - spans[column]) for span in np.unique(spans))
    held = [np.quantile(values, _HELD, weights=each, method="inverted_cdf") for each in weights]
    return np.array(held)[spans]

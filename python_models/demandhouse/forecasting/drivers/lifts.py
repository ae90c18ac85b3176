"""What each regressor does to each series: a negative binomial regression against nearby periods.

demand = local level * calendar factors * exp(sum of coefficient * regressor)
"""

from typing import Self, get_args

import numpy as np
from scipy.ndimage import convolve1d

from demandhouse.forecasting.drivers.pooling import Evidence, pool
from demandhouse.forecasting.drivers.regressors import Effect, Regressors, Values
from demandhouse.forecasting.drivers.shelf_prices import has_listed_price
from demandhouse.forecasting.history import places_in, ratio, rows_for
from demandhouse.forecasting.panel import Floats, Indices, Panel, periods_in
from demandhouse.forecasting.scales import LARGEST_EFFECT, MEMORY, NEARBY, VARIATION, YEAR_WEEKS

_STEPS = 3
_LONGEST_STEP = 1.5
_PRIOR_PERIODS = 4  # for which a series is taken to vary just that much
_RUN_LENGTH = 2  # surprises come in runs, so periods say less than independent ones would
_LARGEST = np.log(LARGEST_EFFECT)
_SERIES_A_BATCH = 500


class Lifts:
    def __init__(self, sample: Panel) -> None:
        self.regressors = Regressors(sample)
        self.of_sample = np.tile(self.regressors.prior()[0], (len(sample), 1))

    def fit(self, sample: Panel, values: Values, demand: Floats, calendar: Floats) -> Self:
        """Goes on from the last fit. `calendar` holds the factors that are not regressors."""
        self._skcs, first, skc = np.unique(_skc_keys(sample), True, True)
        self._subcategories, subcategory = np.unique(sample.subcategory[first], return_inverse=True)
        parents = [skc, subcategory, np.zeros_like(self._subcategories)]
        prior = self.regressors.prior()
        self._pooled, self._variances = [prior[0][None]] * 3, np.zeros_like(prior[0])
        for _ in range(_STEPS if values else 0):
            evidence = self.evidence(sample, demand, calendar, values, self.of_sample)
            (own, *self._pooled), self._variances = pool(evidence, parents, *prior)
            self.of_sample = _towards(self.of_sample, own)
        return self

    def coefficients(
        self, shard: Panel, values: Values, demand: Floats, calendar: Floats
    ) -> Floats:
        """By series and regressor: its SKC's, or its subcategory's, moved by its own history."""
        by_skc, by_subcategory, overall = self._pooled
        skc = places_in(self._skcs, _skc_keys(shard))
        wider = rows_for(by_subcategory, places_in(self._subcategories, shard.subcategory), overall)
        inherited = np.where((skc < len(by_skc))[:, None], rows_for(by_skc, skc, 0.0), wider)
        coefficients = inherited
        for _ in range(_STEPS if values else 0):
            evidence = self.evidence(shard, demand, calendar, values, coefficients)
            departure = self._variances * evidence.about_parent(self._variances).slope_at(inherited)
            coefficients = _towards(coefficients, inherited + departure)
        return coefficients

    def factors(self, shard: Panel, values: Values, coefficients: Floats) -> Floats:
        """Event, price and promotion, by series and period. No offer or price cut lowers demand."""
        shape = len(shard), len(shard.calendar.period_start)
        logs = {effect: np.zeros(shape) for effect in get_args(Effect)}
        by_name = dict(zip(self.regressors.by_name, coefficients.T[:, :, None], strict=True))
        # What was paid teaches the elasticity, but moves only a series whose prices are listed.
        by_name["price"] = np.maximum(by_name["price"], 0) * has_listed_price(shard)
        for name, regressor in values.items():
            logs[self.regressors.by_name[name].effect] += by_name[name] * regressor
        promotion = np.maximum(logs["offer"], 0) + logs["fallout"]
        return np.exp(np.clip([logs["event"], logs["price"], promotion], -_LARGEST, _LARGEST))

    def evidence(
        self, panel: Panel, demand: Floats, calendar: Floats, values: Values, at: Floats
    ) -> Evidence:
        """Each series' log-likelihood, as a parabola around the coefficients `at`."""
        grain = panel.calendar.grain
        window = max(MEMORY, periods_in(YEAR_WEEKS, grain))  # Many events come once a year.
        past = np.s_[max(panel.history - window, 0) : panel.history]
        demand, calendar = _while_in_stock(panel, demand, calendar)
        used = np.flatnonzero(np.isin(list(self.regressors.by_name), list(values)))
        precision, slope = np.zeros((*at.shape, at.shape[1])), np.zeros_like(at)
        for start in range(0, len(panel), _SERIES_A_BATCH):
            rows = np.s_[start : start + _SERIES_A_BATCH]
            regressors = np.stack([regressor[rows, past] for regressor in values.values()], axis=1)
            logs = np.clip(np.vecmat(at[rows, used], regressors), -_LARGEST, _LARGEST)
            precision[rows, used[:, None], used], slope[rows, used] = _curvature_and_slope(
                demand[rows, past], calendar[rows, past] * np.exp(logs), regressors, NEARBY[grain]
            )
        return Evidence(precision, slope + np.matvec(precision, at))


def _while_in_stock(panel: Panel, demand: Floats, calendar: Floats) -> tuple[Floats, Floats]:
    """Sales, and the trade that they could draw on.

    What a stock-out lost was estimated at the usual rate, so it teaches nothing. But leaving out
    such periods whole would drop the promotions that sold best.
    """
    share = 1 - ratio(panel.stockout_share, panel.open_share)
    # A subcategory has lost sales but is never out of stock, so it keeps them.
    sold = np.where(share < 1, np.maximum(demand - panel.lost_units, 0), demand)
    return np.where(share > 0, sold, np.nan), calendar[:, : panel.history] * share


def _curvature_and_slope(
    demand: Floats, factors: Floats, regressors: Floats, reach: int
) -> tuple[Floats, Floats]:
    """`regressors` is (series, regressor, period). Each is centred on the periods nearby."""

    def nearby(values: Floats) -> Floats:
        return convolve1d(values, np.ones(2 * reach + 1), mode="constant")

    factors, demand = factors * ~np.isnan(demand), np.nan_to_num(demand)
    # A busy period varies more than a count would, so each of its units weighs less.
    weight = 1 / (1 + VARIATION**2 * factors * ratio(nearby(demand), nearby(factors)))
    factors, demand = factors * weight, demand * weight
    exposure = nearby(factors) + 1e-12
    expected = factors * nearby(demand) / exposure
    contrasts = regressors - nearby(factors[:, None] * regressors) / exposure[:, None]
    errors = demand - expected

    periods = (expected > 0).sum(axis=1)
    usual = np.minimum(ratio(demand.sum(axis=1), periods, 1.0), 1)
    squares = ratio(errors**2, expected).sum(axis=1)
    dispersion = _RUN_LENGTH * (squares + _PRIOR_PERIODS * usual) / (periods + _PRIOR_PERIODS)
    scaled = contrasts / dispersion[:, None, None]
    return (scaled * expected[:, None]) @ contrasts.mT, np.matvec(scaled, errors)


def _towards(start: Floats, end: Floats) -> Floats:
    return start + np.clip(end - start, -_LONGEST_STEP, _LONGEST_STEP)


def _skc_keys(panel: Panel) -> Indices:
    """A level of subcategories has no SKCs, so there each subcategory stands for its own."""
    return panel.subcategory * 2**32 + panel.skc

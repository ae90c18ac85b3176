"""One model of uncertainty for every level.

The bottom level's distributions are fitted and then calibrated, and so are days'. Every other
level is a sum: stores make SKCs, SKCs make subcategories, those make the total, and weeks make
months. How far a sum's errors cancel depends on their correlation, which the backtests measure.
"""

from collections import defaultdict
from functools import partial

import numpy as np

from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.history import ratio, summing
from demandhouse.forecasting.panel import Floats
from demandhouse.forecasting.scales import MONTH_WEEKS
from demandhouse.hierarchy.backtests import Backtest, calibrated, correlation
from demandhouse.hierarchy.bottom import BottomForecast
from demandhouse.hierarchy.days import moved_day, within_week
from demandhouse.hierarchy.distributions import (
    Distribution,
    add_up,
    implied_correlation,
    in_order,
    unfitted,
)
from demandhouse.hierarchy.inputs import OriginInputs
from demandhouse.hierarchy.levels import Level
from demandhouse.hierarchy.order_errors import order_errors

_USUAL_CORRELATION = 0.4  # where neither a fit nor a backtest says
_SUBCATEGORY_WEEKS = 0.8  # Its SKCs' noise cancels, so most of what is left of its error lasts.


class Uncertainty:
    """Takes the origins in order, and each origin's levels from the bottom up."""

    def __init__(self) -> None:
        self._made: dict[str, list[tuple[Level, Distribution, Distribution]]] = defaultdict(list)
        self._latest: dict[tuple[str, str], tuple[Level, Distribution]] = {}

    def stand_at(self, inputs: OriginInputs) -> None:
        self._inputs, self._backtests = inputs, defaultdict(list)
        for name, made in self._made.items():
            for level, uncalibrated, published in made:
                sold, demand = inputs.outcomes(level)
                if not np.isnan(demand).all():
                    backtest = Backtest(level, uncalibrated, published, sold, demand)
                    self._backtests[name].append(backtest)

    def of_level(self, level: Level, units: Floats, bottom: BottomForecast) -> Distribution:
        if level.is_bottom or level.grain == "day":
            fitted = self._fitted(level)
            made = fitted.moved_to(units) if level.is_bottom else moved_day(fitted, units)
            published = calibrated(made, level, self._backtests[level.name])
        elif level.is_base_grain:
            made = published = self._over_series(level, bottom)
        else:
            made = published = self._over_weeks(level, bottom)
        self._made[level.name].append((level, made, published))
        self._latest[level.grain, level.key] = level, published
        return published

    def of_total(self, subcategories: Level) -> Distribution:
        def total(values: Floats) -> Floats:
            return values.sum(axis=0, keepdims=True)

        backtests = self._backtests[subcategories.name]
        together = correlation(backtests, lambda _, values: total(values), _USUAL_CORRELATION)
        return add_up(self._latest[subcategories.grain, "subcategory"][1], total, together)

    def of_store_days(self, days: Level, units: Floats, bottom: BottomForecast) -> Distribution:
        """A lone store's SKC keeps the band that it has at the SKC level."""
        weeks, made = self._latest["week", days.key]
        column = weeks.columns_of(days.periods)
        week = Distribution(made.units[:, column], made.quantiles[:, :, column])
        pieces = days.series["is_by_the_piece"].to_numpy(float)
        shared = within_week(week, units, bottom.dispersion[:, None], pieces[:, None])
        skcs, own = self._latest.get(("day", days.key), (None, shared))
        if skcs and skcs.origin == days.origin:
            shared.quantiles[:, days.rows_of(skcs.series.index)] = own.quantiles
        return shared

    def for_orders(self, level: Level) -> dict[str, Floats | float]:
        _, made = self._latest[level.grain, level.key]
        history = self._inputs.fitted[level]["history_periods"]
        return order_errors(level, made, history, self._backtests[level.name])

    def _fitted(self, level: Level) -> Distribution:
        fitted = self._inputs.fitted[level]
        whole = Distribution(
            fitted["units"], in_order(np.array([fitted[name] for name in QUANTILES]))
        )
        return whole.scaled(fitted["share_to_come"])

    def _over_series(self, level: Level, bottom: BottomForecast) -> Distribution:
        below, parts = self._latest[level.grain, "series" if level.by_skc else "skc"]
        rows = level.rows_of(below.series[level.key])
        if not level.by_skc:
            new = unfitted(bottom.total(level)(bottom.amounts["units"] * bottom.is_new_skc))
            rows = np.r_[rows, np.arange(len(level.series))]
            parts = Distribution(
                np.vstack([parts.units, new.units]), np.hstack([parts.quantiles, new.quantiles])
            )
        return add_up(parts, summing(rows, len(level.series)).dot, self._across(below, level))

    def _over_weeks(self, months: Level, bottom: BottomForecast) -> Distribution:
        weeks, made = self._latest["week", months.key]
        row, column = np.ix_(
            weeks.rows_of(months.series.index), weeks.columns_of(bottom.first_days)
        )
        whole = Distribution(made.units[row, column], made.quantiles[:, row, column])
        parts = whole.scaled(ratio(bottom.by_series(months) @ bottom.amounts["units"], whole.units))
        by_month = bottom.by_period(months).T
        return add_up(parts, lambda values: values @ by_month, self._within_months(weeks))

    def _across(self, below: Level, level: Level) -> Floats:
        """By period: the correlation of two series that are part of one at a wider level.

        The prior is what that level's own fit implies, which has seen its whole history.
        """
        parts = self._latest[below.grain, below.key][1]
        prior = implied_correlation(parts, partial(below.summed_by, level.key), self._fitted(level))
        backtests = self._backtests[below.name]
        return correlation(backtests, lambda then, x: then.summed_by(level.key, x), prior)

    def _within_months(self, weeks: Level) -> Floats:
        """The correlation of one series' errors in weeks that run together."""

        def total(then: Level, values: Floats) -> Floats:
            return np.add.reduceat(values, np.arange(0, len(then.periods), MONTH_WEEKS), axis=1)

        prior = _USUAL_CORRELATION if weeks.by_skc else _SUBCATEGORY_WEEKS
        return correlation(self._backtests[weeks.name], total, prior)

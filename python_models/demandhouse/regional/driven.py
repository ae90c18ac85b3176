"""Forecasts from drivers: how far growth departs from its trend when they depart from theirs.

Departures stay within the range trained on while demand and drivers grow out of theirs.
"""

from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.regional.panel import Regions, surprises, trend, usual_growth

_FEWEST_EXAMPLES = 3  # what five years of one region give
_MOST_DRIVERS = 12


class Regressor(Protocol):
    """Inputs lie in [-1, 1], and examples come oldest first."""

    def fit(self, inputs: Floats, targets: Floats) -> None: ...

    def predict(self, inputs: Floats) -> Floats: ...


@dataclass(frozen=True)
class PastYears:
    """The years learned from. Inputs are each driver's surprise, then last year's own."""

    row: NDArray[np.int64]
    column: NDArray[np.int64]
    inputs: Floats
    trend: Floats
    surprise: Floats


class Driven:
    """growth = trend + regressor(surprises), pooled over regions and run on a year at a time."""

    def __init__(self, regressor: Regressor) -> None:
        self.regressor = regressor

    def fit(self, history: Regions) -> Self:
        self._limits = usual_growth(history.growth)
        self.past = _past_years(history, np.clip(history.growth, *self._limits))
        self.is_trained = len(self.past.row) >= _FEWEST_EXAMPLES
        if self.is_trained:
            self._used = _closest_inputs(self.past)
            # Min-max scaling about 0, so that no surprise is an input of 0.
            self._reach = np.quantile(np.abs(self.past.inputs), 0.99, axis=0)
            self.regressor.fit(self._scaled(self.past.inputs), self.past.surprise)
        return self

    def predict(self, regions: Regions, horizon: int) -> Forecast:
        """A driver that is blank in a year ahead continues its own trend, which is no surprise."""
        growth, years = np.clip(regions.growth, *self._limits), regions.demand.shape[1]
        driver_growth = regions.driver_growth[:, :years]
        for year in range(years, years + horizon):
            usual = trend(driver_growth)
            given = regions.driver_growth[:, year] if year < regions.drivers.shape[1] else usual
            given = np.where(np.isnan(given), usual, given)
            inputs = np.column_stack([given - usual, growth[:, -1] - trend(growth[:, :-1])])
            rate = np.nan_to_num(trend(growth)) + self.surprise(np.nan_to_num(inputs))
            growth = np.column_stack([growth, rate])
            driver_growth = np.concatenate([driver_growth, given[:, None]], axis=1)
        return Forecast(
            regions.demand[:, -1:] * np.exp(np.cumsum(growth[:, years:], axis=1)),
            np.full(len(growth), "" if self.is_trained else "too few years to train"),
        )

    def surprise(self, inputs: Floats) -> Floats:
        if not self.is_trained:
            return np.zeros(len(inputs))
        return self.regressor.predict(self._scaled(inputs))

    def _scaled(self, inputs: Floats) -> Floats:
        # A driver that only ever grew at one rate has surprises of rounding error.
        reach = np.where(self._reach > 1e-6, self._reach, 0)
        return np.clip(ratio(inputs, reach), -1, 1)[:, self._used]


def _past_years(history: Regions, growth: Floats) -> PastYears:
    own = surprises(growth)
    reported = ~np.isnan(np.diff(history.demand, axis=1, prepend=np.nan))
    column, row = np.nonzero((reported & ~np.isnan(own)).T)
    inputs = np.column_stack([surprises(history.driver_growth)[row, column], own[row, column - 1]])
    surprise = own[row, column]
    return PastYears(row, column, np.nan_to_num(inputs), growth[row, column] - surprise, surprise)


def _closest_inputs(past: PastYears) -> NDArray[np.int64]:
    """The drivers that move most closely with demand, and last year's surprise."""
    drivers = past.inputs[:, :-1]
    closeness = ratio(np.abs(past.surprise @ drivers), np.linalg.norm(drivers, axis=0))
    closest = np.argsort(-closeness, kind="stable")[:_MOST_DRIVERS]
    return np.append(np.sort(closest), drivers.shape[1])

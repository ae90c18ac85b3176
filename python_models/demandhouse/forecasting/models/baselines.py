"""The forecasts that every other model has to beat. They learn nothing across series."""

from typing import Self

import numpy as np

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import flat, recent_mean
from demandhouse.forecasting.panel import Grain, Panel
from demandhouse.forecasting.scales import NEARBY

_SEASON: dict[Grain, int] = {"day": 7, "week": 52, "month": 12}


class Naive:
    """The last observed period, repeated."""

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        return Forecast(flat(recent_mean(shard.demand, 1), shard.horizon))


class MovingAverage:
    """The mean of the last 28 days, 8 weeks or 3 months observed."""

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        level = recent_mean(shard.demand, NEARBY[shard.calendar.grain])
        return Forecast(flat(level, shard.horizon))


class SeasonalNaive:
    """The same weekday last week, or the same week or month last year; naive where unobserved."""

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        season = _SEASON[shard.calendar.grain]
        padded = np.hstack([np.full((len(shard), season), np.nan), shard.demand])
        units = padded[:, -season:][:, np.arange(shard.horizon) % season]
        unseen = np.isnan(units)
        return Forecast(
            np.where(unseen, Naive().predict(shard).units, units),
            np.where(unseen.any(axis=1), "last season not observed", ""),
        )

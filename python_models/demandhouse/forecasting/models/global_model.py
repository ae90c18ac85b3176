"""One regression across all series and horizons, on forecasts whose outcome is already known."""

from typing import Protocol, Self

import numpy as np

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.global_features import Features, Matrix, level_of
from demandhouse.forecasting.models.intermittent import Tsb
from demandhouse.forecasting.models.smoothing import Ets
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel
from demandhouse.forecasting.points import Points
from demandhouse.forecasting.sharing import once_a_panel

# Periods with a sale, over all series. With fewer, smoothing each series does as well.
_FEWEST_PERIODS = 2_500
# With more than these, a larger model learns more. With fewer, it learns only noise.
_PERIODS_TO_GROW = 70_000
_LARGEST_CAPACITY = 3
LARGEST_TARGET = 30  # times the series' level
_SERIES_A_BATCH = 5_000


class Regressor(Protocol):
    examples: int  # how many it wants at most, at a capacity of 1

    def fit(self, features: Matrix, targets: Floats, weights: Floats, periods: int) -> Self:
        """`periods` counts the observations behind the examples, which overlap."""

    def predict(self, features: Matrix) -> Floats:
        """A column for the mean, then one for each quantile if it learns them."""


def capacity(periods: int) -> float:
    """How many times its smallest size a model is, given the periods with a sale in its sample."""
    return float(np.clip(periods / _PERIODS_TO_GROW, 1, _LARGEST_CAPACITY))


class GlobalModel:
    """Each series is divided by its level and weighted by it, so that every unit counts alike."""

    def __init__(self, regressor: Regressor) -> None:
        self.regressor = regressor

    def fit(self, sample: Panel) -> Self:
        periods = int((sample.demand > 0).sum())
        points, weights = _draw(sample, round(self.regressor.examples * capacity(periods)))
        self._is_trained = min(periods, len(weights)) >= _FEWEST_PERIODS
        if self._is_trained:
            self._features = _features_of(sample)
            features, scale = self._features.describe(sample, points)
            targets = np.minimum(sample.demand[points.row, points.target] / scale, LARGEST_TARGET)
            self._varies = np.fmax.reduce(features) > np.fmin.reduce(features) + 1e-6
            self.regressor.fit(features[:, self._varies], targets, weights, periods)
        return self

    def predict(self, shard: Panel) -> Forecast:
        if not self._is_trained:
            smoothed = (Ets().predict(shard).units + Tsb().predict(shard).units) / 2
            return Forecast(smoothed, np.full(len(shard), "too little history"))
        by_point = [
            np.maximum(self.regressor.predict(features[:, self._varies]).T, 0) * scale
            for features, scale in _described_ahead(shard, self._features)
        ]
        made = np.hstack(by_point).reshape(-1, len(shard), shard.horizon)
        made *= (shard.demand > 0).any(axis=1, keepdims=True)
        return Forecast(made[0], quantiles=np.sort(made[1:], axis=0) if len(made) > 1 else None)


@once_a_panel
def _features_of(sample: Panel) -> Features:
    return Features(sample)


@once_a_panel
def _described_ahead(shard: Panel, features: Features) -> list[tuple[Matrix, Floats]]:
    """Each series and horizon from the origin, in batches of series."""
    described = []
    for start in range(0, len(shard), _SERIES_A_BATCH):
        batch = shard.take(slice(start, start + _SERIES_A_BATCH))
        row, step = np.divmod(np.arange(len(batch) * batch.horizon), batch.horizon)
        points = Points(row, np.full_like(row, batch.history - 1), step + 1)
        described.append(features.describe(batch, points))
    return described


def _draw(sample: Panel, count: int) -> tuple[Points, Floats]:
    """About `count` past forecasts, and weights that make them stand for all the others.

    An example counts in proportion to its series' level, and half as much for each year of age.
    Drawing by the level's square root spends rows on large series without losing the small.
    """
    level = np.where(np.isnan(sample.demand), 0, level_of(sample.demand))
    row, period = np.nonzero(level > 0)
    recency = 0.5 ** ((sample.history - period) / PERIODS_A_YEAR[sample.calendar.grain])
    observed = np.pad(~np.isnan(sample.demand), ((0, 0), (0, sample.horizon)))
    scorable = np.array([observed[row, period + step + 1] for step in range(sample.horizon)])
    chance = np.sqrt(level[row, period]) * recency
    chance = np.minimum(count * chance / max(chance @ scorable.sum(axis=0), 1e-12), 1)
    random = np.random.default_rng(0)
    step, cell = np.nonzero([can & (random.random(len(row)) < chance) for can in scorable])
    points = Points(row[cell], period[cell], step + 1)
    weights = (level[row, period] * recency / chance)[cell]
    return points, weights / weights.sum()

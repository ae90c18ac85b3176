"""Methods for series that often sell nothing."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import flat, ratio
from demandhouse.forecasting.models.smoothing import ALPHAS, smooth
from demandhouse.forecasting.panel import Floats, Panel

_RATE = 0.25
_LONGEST_BUCKET = 13


@dataclass(frozen=True)
class Tsb:
    """Teunter, Syntetos and Babai: the smoothed chance of a sale times its smoothed size.

    The chance falls in every period without a sale, so a dying series fades out.
    """

    size_rate: float = _RATE
    chance_rate: float = _RATE

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        size = smooth(np.where(shard.demand > 0, shard.demand, np.nan), (self.size_rate,))
        chance = smooth(np.sign(shard.demand), (self.chance_rate,))
        return Forecast(flat(size.level[0] * chance.level[0], shard.horizon))


@dataclass(frozen=True)
class Adida:
    """Smooths buckets as long as the series' mean gap between sales, then spreads them evenly."""

    alphas: tuple[float, ...] = ALPHAS[1:4]

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        gap = ratio((~np.isnan(shard.demand)).sum(axis=1), (shard.demand > 0).sum(axis=1), 1.0)
        bucket = np.minimum(np.round(gap), _LONGEST_BUCKET).astype(int)
        level = np.zeros(len(shard))
        for size in np.unique(bucket):
            state = smooth(_bucket_means(shard.demand[bucket == size], size), self.alphas)
            level[bucket == size] = (state.weight * state.level).sum(axis=0)
        return Forecast(flat(level, shard.horizon))


def _bucket_means(demand: Floats, size: int) -> Floats:
    """The last bucket ends at the origin; periods left over at the start are dropped."""
    buckets = demand[:, demand.shape[1] % size :].reshape(
        len(demand), demand.shape[1] // size, size
    )
    return ratio(np.nansum(buckets, axis=2), (~np.isnan(buckets)).sum(axis=2), np.nan)

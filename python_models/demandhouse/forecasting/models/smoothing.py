"""Exponential smoothing and Theta, for all series and all smoothing rates at once."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import ratio, recent_mean
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.scales import SHORT

ALPHAS = tuple(np.linspace(0, 1, 10)[2:] ** 2)  # from 0.05 to 1, and closest where they are slow
_DAMPING = 0.9


@dataclass(frozen=True)
class Smoothed:
    """Rates by series."""

    level: Floats
    trend: Floats
    weight: Floats  # Akaike weights: how well each pair of rates predicted the series


def smooth(
    demand: Floats, alphas: tuple[float, ...], trend_shares: tuple[float, ...] = (0,)
) -> Smoothed:
    """ETS(A,Ad,N) from the mean of the first four periods, skipping those not observed.

    error = demand - (level + phi * trend)
    level = level + phi * trend + alpha * error
    trend = phi * trend + alpha * trend_share * error
    """
    alpha, share = (grid.reshape(-1, 1) for grid in np.meshgrid(alphas, trend_shares))
    level = np.tile(recent_mean(demand[:, ::-1], SHORT), (len(alpha), 1))
    trend, squares = np.zeros_like(level), np.zeros_like(level)
    by_period = np.ascontiguousarray(demand.T)
    is_seen, has_trend, beta = ~np.isnan(by_period), share.any(), alpha * share
    for values, seen in zip(np.where(is_seen, by_period, 0), is_seen.astype(float), strict=True):
        if has_trend:
            trend *= np.where(seen, _DAMPING, 1)
            level += seen * trend
        error = values - level
        error *= seen
        level += alpha * error
        if has_trend:
            trend += beta * error
        squares += error**2
    count = (~np.isnan(demand)).sum(axis=1)
    criterion = count * np.log(squares + 1e-12) + 2 * 3 * (share > 0)
    weight = np.exp(-0.5 * (criterion - criterion.min(axis=0)))
    return Smoothed(level, trend, weight / weight.sum(axis=0))


@dataclass(frozen=True)
class Ets:
    """Simple and damped-trend smoothing over a grid of rates, averaged by Akaike weight."""

    alphas: tuple[float, ...] = ALPHAS
    trend_shares: tuple[float, ...] = (0, 0.1)

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        state = smooth(shard.demand, self.alphas, self.trend_shares)
        level, trend = ((state.weight * part).sum(axis=0) for part in (state.level, state.trend))
        damped_steps = np.cumsum(_DAMPING ** np.arange(1, shard.horizon + 1))
        return Forecast(np.maximum(level[:, None] + np.outer(trend, damped_steps), 0))


@dataclass(frozen=True)
class Theta:
    """Simple smoothing with a drift of half the least-squares slope b, over n periods.

    forecast(h) = level + b / 2 * (h - 1 + (1 - (1 - alpha) ** n) / alpha)
    """

    alphas: tuple[float, ...] = ALPHAS

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        state, alpha = smooth(shard.demand, self.alphas), np.array(self.alphas)[:, None]
        seen = ~np.isnan(shard.demand)
        count = seen.sum(axis=1)
        step = seen * (np.cumsum(seen, axis=1) - (count[:, None] + 1) / 2)
        slope = ratio((step * np.nan_to_num(shard.demand)).sum(axis=1), (step**2).sum(axis=1))
        # A line through a handful of points is mostly noise.
        drift = np.where(count >= 6, slope / 2, 0)
        first = (state.weight * (state.level + drift * (1 - (1 - alpha) ** count) / alpha)).sum(
            axis=0
        )
        return Forecast(np.maximum(first[:, None] + np.outer(drift, np.arange(shard.horizon)), 0))

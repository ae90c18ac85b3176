"""Summaries of series in rows, where NaN is a period that was not observed."""

import numpy as np

from demandhouse.forecasting.panel import Floats


def ratio(top: Floats, bottom: Floats, otherwise: Floats | float = 0.0) -> Floats:
    """`top / bottom` where the bottom is positive."""
    positive = bottom > 0
    return np.where(positive, top / np.where(positive, bottom, 1), otherwise)


def recent_mean(demand: Floats, periods: int) -> Floats:
    """The mean of each row's last observed periods, however long ago they were; 0 with none."""
    observed = ~np.isnan(demand)
    recent = observed & (np.cumsum(observed[:, ::-1], axis=1)[:, ::-1] <= periods)
    return ratio(np.where(recent, demand, 0).sum(axis=1), recent.sum(axis=1))


def flat(level: Floats, horizon: int) -> Floats:
    return np.repeat(level[:, None], horizon, axis=1)

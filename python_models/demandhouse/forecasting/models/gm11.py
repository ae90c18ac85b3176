"""GM(1,1) on each series' last few months, with the checks that say when not to trust it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.gm11 import GreyFit, fit_gm11
from demandhouse.forecasting.models.baselines import MovingAverage
from demandhouse.forecasting.panel import Panel

_FEWEST_MONTHS = 4
_DOMINANT_SHARE = 0.9
_MOST_GROWTH = 3


class GreyModel:
    def __init__(self, months: int, shift: bool) -> None:
        self.months = months
        self.shift = shift

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        sold = _as_sold(shard)
        units = MovingAverage().predict(sold).units
        fallback = np.full(len(shard), f"fewer than {_FEWEST_MONTHS} months in a row", object)
        for rows, fit in self._fits(sold):
            forecast = np.maximum(fit.forecast(shard.horizon), 0)
            total, largest = fit.series.sum(axis=1), np.nanmax(sold.demand[rows], axis=1)
            fallback[rows] = np.select(
                [
                    total == 0,
                    fit.series.max(axis=1) > _DOMINANT_SHARE * total,
                    forecast.max(axis=1) > _MOST_GROWTH * largest,
                ],
                [
                    "no sales in the window",
                    "one month holds nearly all the window's sales",
                    "forecast above three times the largest month",
                ],
                "",
            )
            units[rows] = np.where(fallback[rows, None] == "", forecast, units[rows])
        return Forecast(units, fallback.astype(str))

    def fits(self, shard: Panel) -> Iterator[tuple[NDArray[np.int64], GreyFit]]:
        """Rows and their fit, grouped by how many months in a row they have up to the origin."""
        return self._fits(_as_sold(shard))

    def _fits(self, sold: Panel) -> Iterator[tuple[NDArray[np.int64], GreyFit]]:
        window = sold.demand[:, -self.months :]
        lengths = np.cumprod(~np.isnan(window[:, ::-1]), axis=1).sum(axis=1)
        for length in np.unique(lengths[lengths >= _FEWEST_MONTHS]):
            rows = np.flatnonzero(lengths == length)
            yield rows, fit_gm11(window[rows, -length:], shift=self.shift)


def _as_sold(panel: Panel) -> Panel:
    """The paper fits sales, with no estimate of what stock-outs lost."""
    return replace(panel, demand=panel.demand - panel.lost_units)

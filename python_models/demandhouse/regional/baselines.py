"""Forecasts from a region's own demand. The regions given all have a figure in their last year."""

from typing import Self

import numpy as np

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import flat
from demandhouse.methods.grey import fit_gm11
from demandhouse.regional.panel import TREND_YEARS, Regions, trend, usual_growth

_GREY_YEARS = 4


class LastValue:
    def fit(self, history: Regions) -> Self:
        return self

    def predict(self, regions: Regions, horizon: int) -> Forecast:
        return Forecast(flat(regions.demand[:, -1], horizon))


class ContinuedGrowth:
    """The mean growth of the last `years`, continued. With None it is that of all the years."""

    def __init__(self, years: int | None = TREND_YEARS) -> None:
        self.years = years

    def fit(self, history: Regions) -> Self:
        self._limits = usual_growth(history.growth)
        return self

    def predict(self, regions: Regions, horizon: int) -> Forecast:
        rate = trend(np.clip(regions.growth, *self._limits), self.years or regions.growth.shape[1])
        path = np.nan_to_num(rate)[:, None] * np.arange(1, horizon + 1)
        return Forecast(
            regions.demand[:, -1:] * np.exp(path), np.where(np.isnan(rate), "one year known", "")
        )


class Grey:
    """GM(1,1) on the last four years. Continued growth stands in where it cannot be trusted."""

    def fit(self, history: Regions) -> Self:
        self._stand_in = ContinuedGrowth().fit(history)
        return self

    def predict(self, regions: Regions, horizon: int) -> Forecast:
        padded = np.pad(regions.log_demand, ((0, 0), (_GREY_YEARS, 0)), constant_values=np.nan)
        recent = np.exp(padded[:, -_GREY_YEARS:])
        demand = fit_gm11(np.nan_to_num(recent)).forecast(horizon)
        stand_in = self._stand_in.predict(regions, horizon).units
        is_wild = ((demand < stand_in / 3) | (demand > stand_in * 3)).any(axis=1)
        reason = np.select(
            [np.isnan(recent[:, 0]), is_wild], ["under four years known", "implausible curve"], ""
        )
        return Forecast(np.where(reason[:, None] == "", demand, stand_in), reason)

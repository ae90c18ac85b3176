"""Gives any forecaster what the retailer knows."""

from dataclasses import replace
from typing import Self

import numpy as np

from demandhouse.forecasting.cleaning import observed_demand, without_bulk_orders
from demandhouse.forecasting.drivers.factors import learn_drivers
from demandhouse.forecasting.forecaster import Forecast, Forecaster
from demandhouse.forecasting.life_cycle import Launches, comebacks, is_new, survival
from demandhouse.forecasting.panel import Floats, Panel


class Adjusted:
    """Runs a model on base demand, then puts season, holidays, promotions and life cycle back."""

    def __init__(self, model: Forecaster) -> None:
        self.model = model

    def fit(self, sample: Panel) -> Self:
        self._drivers = learn_drivers(sample)
        base = base_demand(sample, self._drivers.factors(sample).product)
        self._launches = Launches().fit(base)
        self.model.fit(base)
        return self

    def predict(self, shard: Panel) -> Forecast:
        factors = self._drivers.factors(shard).product
        base = base_demand(shard, factors)
        made, alive, returning = self.model.predict(base), survival(base), comebacks(base)
        new, ahead = is_new(base)[:, None], factors[:, shard.history :]
        own = np.where(new, self._launches.predict(base), made.units) * alive
        units = np.maximum(own, returning) * ahead
        if made.quantiles is None:
            return Forecast(units, made.fallback)
        quantiles = np.where(new | (returning > own), np.nan, made.quantiles * alive * ahead)
        return Forecast(units, made.fallback, quantiles)


def base_demand(panel: Panel, factors: Floats) -> Panel:
    """The panel as if every period had been ordinary, in stock and free of bulk orders."""
    demand = observed_demand(panel) / factors[:, : panel.history]
    return replace(panel, demand=without_bulk_orders(demand, panel))

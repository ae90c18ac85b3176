"""Tells a forecaster of raw demand about promotions, prices and events."""

from dataclasses import replace
from typing import Self

import numpy as np

from demandhouse.forecasting.drivers.factors import Drivers, learn_drivers
from demandhouse.forecasting.forecaster import Forecast, Forecaster
from demandhouse.forecasting.panel import Panel


class OnRawDemand:
    """Keeps a model's own forecast as a yardstick, and makes a second one for the combination.

    A forecast of raw demand repeats the lifts of the periods that it rests on. So the second is
    made with past lifts divided out, and only then multiplied by those to come.
    """

    def __init__(self, model: Forecaster, drivers: Drivers | None, knows_promotions: bool) -> None:
        self.model, self.knows_promotions, self._already_learned = model, knows_promotions, drivers

    def fit(self, sample: Panel) -> Self:
        self._drivers = self._already_learned or learn_drivers(sample)
        self.model.fit(sample)
        return self

    def predict(self, shard: Panel) -> Forecast:
        made, factors = self.model.predict(shard), self._drivers.factors(shard)
        lifts = factors.price * factors.event if self.knows_promotions else factors.planned
        if (lifts == 1).all():
            return made
        past, ahead = np.hsplit(lifts, [shard.history])
        unlifted = replace(shard, demand=shard.demand / past, lost_units=shard.lost_units / past)
        return replace(made, lifted_units=self.model.predict(unlifted).units * ahead)

"""Gives any forecaster what the retailer knows."""

from typing import Self

import numpy as np

from demandhouse.forecasting.drivers.factors import learn_drivers
from demandhouse.forecasting.drivers.like_season import like_level
from demandhouse.forecasting.forecaster import Forecast, Forecaster
from demandhouse.forecasting.history import ratio, recent_mean
from demandhouse.forecasting.life_cycle import Launches, comebacks, is_new, survival, with_prior
from demandhouse.forecasting.panel import Floats, Panel, periods_in


class Adjusted:
    """Runs a model on base demand, then puts what drives it and the life cycle back."""

    def __init__(self, model: Forecaster) -> None:
        self.model = model

    def fit(self, sample: Panel) -> Self:
        self._drivers = learn_drivers(sample)
        base = self._drivers.base(sample)
        self._launches = Launches().fit(base)
        self.model.fit(base)
        return self

    def predict(self, shard: Panel) -> Forecast:
        factors = self._drivers.factors(shard).product
        base, ahead = self._drivers.base(shard), factors[:, shard.history :]
        made, returning = self.model.predict(base), comebacks(base)
        blended = with_prior(
            base, self._prior(base, factors), made.units, shard.pending_units / ahead[:, 0]
        )
        own = np.where(is_new(base)[:, None], blended, made.units) * survival(base)
        units = np.maximum(own, returning) * ahead
        if made.quantiles is None:
            return Forecast(units, made.fallback)
        # A model's quantiles hold only while the forecast is mostly its own.
        is_foreign = np.maximum(own, returning) > 2 * made.units
        quantiles = np.where(is_foreign, np.nan, made.quantiles * ratio(units, made.units))
        return Forecast(units, made.fallback, quantiles)

    def _prior(self, base: Panel, factors: Floats) -> Floats:
        """What the series that it is like has been selling, or else what launches have."""
        borrowed = base.like_demand / factors[:, : base.history]
        level = recent_mean(borrowed, periods_in(8, base.calendar.grain))
        level = np.where(base.borrows_season, like_level(base, factors), level)
        has_model = ~np.isnan(borrowed).all(axis=1, keepdims=True)
        prior = np.where(has_model, level[:, None], self._launches.predict(base))
        return prior * base.prior_scale[:, None]

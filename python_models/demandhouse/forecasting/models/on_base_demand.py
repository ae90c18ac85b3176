"""Gives any forecaster what the retailer knows."""

from typing import Self

import numpy as np

from demandhouse.forecasting.drivers.factors import Drivers, learn_drivers
from demandhouse.forecasting.drivers.like_season import like_level
from demandhouse.forecasting.forecaster import Forecast, Forecaster
from demandhouse.forecasting.history import ratio, recent_mean
from demandhouse.forecasting.launches import LaunchPrior
from demandhouse.forecasting.life_cycle import comebacks, is_new, survival, with_prior
from demandhouse.forecasting.panel import Floats, Panel, periods_in
from demandhouse.forecasting.scales import RECENT_WEEKS
from demandhouse.forecasting.sharing import once_a_panel


class OnBaseDemand:
    """Runs a model on base demand, then puts what drives it and the life cycle back."""

    def __init__(self, model: Forecaster, drivers: Drivers | None = None) -> None:
        """`drivers` are the sample's, where they have been learned already."""
        self.model, self._already_learned = model, drivers

    def fit(self, sample: Panel) -> Self:
        self._drivers = self._already_learned or learn_drivers(sample)
        base = self._drivers.base(sample)
        self._launches = _launches_in(base)
        self.model.fit(base)
        return self

    def predict(self, shard: Panel) -> Forecast:
        base = self._drivers.base(shard)
        ahead = self._drivers.factors(shard).product[:, shard.history :]
        made, returning = self.model.predict(base), comebacks(base)
        prior = _prior(shard, self._drivers, self._launches)
        blended = with_prior(base, prior, made.units, shard.pending_units / ahead[:, 0])
        own = np.where(is_new(base)[:, None], blended, made.units) * survival(base)
        units = np.maximum(own, returning) * ahead
        if made.quantiles is None:
            return Forecast(units, made.fallback)
        # A model's quantiles hold only while the forecast is mostly its own.
        is_foreign = np.maximum(own, returning) > 2 * made.units
        quantiles = np.where(is_foreign, np.nan, made.quantiles * ratio(units, made.units))
        return Forecast(units, made.fallback, quantiles)


@once_a_panel
def _launches_in(base: Panel) -> LaunchPrior:
    return LaunchPrior(base)


@once_a_panel
def _prior(shard: Panel, drivers: Drivers, launches: LaunchPrior) -> Floats:
    """What the series that it is like has been selling, or else what launches have."""
    base, factors = drivers.base(shard), drivers.factors(shard).product
    borrowed = base.like_demand / factors[:, : base.history]
    level = recent_mean(borrowed, periods_in(RECENT_WEEKS, base.calendar.grain))
    level = np.where(base.borrows_season, like_level(base, factors), level)
    has_model = ~np.isnan(borrowed).all(axis=1, keepdims=True)
    prior = np.where(has_model, level[:, None], launches.predict(base))
    return prior * base.prior_scale[:, None]

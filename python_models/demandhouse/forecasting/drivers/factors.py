"""demand = base * season * holiday * promotion"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from demandhouse.forecasting.cleaning import observed_demand, without_bulk_orders
from demandhouse.forecasting.drivers.calendar_effects import CalendarEffects
from demandhouse.forecasting.drivers.promotions import PRIOR_ELASTICITY, learn_elasticity, uplift
from demandhouse.forecasting.panel import Floats, Panel


@dataclass(frozen=True)
class Factors:
    """Series by periods of history and horizon."""

    season: Floats
    holiday: Floats
    promotion: Floats

    @property
    def product(self) -> Floats:
        return self.season * self.holiday * self.promotion

    def since(self, period: int) -> "Factors":
        return Factors(
            self.season[:, period:], self.holiday[:, period:], self.promotion[:, period:]
        )


@dataclass(frozen=True)
class Drivers:
    calendar_effects: CalendarEffects
    elasticity: float

    def factors(self, shard: Panel) -> Factors:
        return Factors(
            season=self.calendar_effects.factors("season", shard) * _length(shard),
            holiday=self.calendar_effects.factors("holiday", shard),
            promotion=uplift(shard.planned_discount, self.elasticity),
        )


def _length(panel: Panel) -> Floats:
    """Long months sell more."""
    days = panel.calendar.days
    return days / (365.25 / 12) if panel.calendar.grain == "month" else np.ones_like(days)


def _without_one_offs(sample: Panel) -> Floats:
    """Takes out bulk orders, but not a peak that a holiday, a promotion or a crowd explains."""
    demand = observed_demand(sample)
    trimmed = without_bulk_orders(demand, sample.orders)
    crowd = (trimmed < demand).sum(axis=0) > np.maximum(2, 0.1 * (demand > 0).sum(axis=0))
    planned = (sample.planned_discount > 0) | (sample.calendar.holiday_days > 0)
    return np.where(crowd | planned[:, : sample.history], demand, trimmed)


# Every model at an origin asks for the same drivers, one after another.
@lru_cache(maxsize=1)
def learn_drivers(sample: Panel) -> Drivers:
    past = slice(sample.history)
    observed = _without_one_offs(sample)
    demand = observed / _length(sample)[past]

    def with_elasticity(elasticity: float) -> Drivers:
        unpromoted = demand / uplift(sample.planned_discount[:, past], elasticity)
        return Drivers(CalendarEffects().fit(sample, unpromoted), elasticity)

    if not sample.planned_discount.any():
        return with_elasticity(PRIOR_ELASTICITY)
    # Promotions fall on holidays, so each is measured with the other taken out.
    factors = with_elasticity(learn_elasticity(sample, demand)).factors(sample)
    ordinary = observed / (factors.season * factors.holiday)[:, past]
    return with_elasticity(learn_elasticity(sample, ordinary))

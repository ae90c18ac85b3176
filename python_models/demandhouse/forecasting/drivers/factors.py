"""demand = base * season * holiday * promotion"""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from demandhouse.forecasting.cleaning import observed_demand, without_bulk_orders
from demandhouse.forecasting.drivers.calendar_effects import CalendarEffects
from demandhouse.forecasting.drivers.promotions import PRIOR_ELASTICITY, learn_elasticity, uplift
from demandhouse.forecasting.history import ratio, surrounding_mean
from demandhouse.forecasting.panel import Floats, Panel, periods_in

_SENSITIVITY_SPREAD = 0.2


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
        season, holiday = (self.calendar_effects.factors(x, shard) for x in ("season", "holiday"))
        promotion = uplift(shard.planned_discount, self.elasticity)
        power = _sensitivity(shard, self.without_shocks(shard), season * holiday, promotion)
        return Factors(season**power * _length(shard), holiday**power, promotion)

    def base_demand(self, shard: Panel, factors: Floats) -> Panel:
        """The panel as if every period had been ordinary, on sale and free of bulk orders."""
        demand = self.without_shocks(shard) / factors[:, : shard.history]
        return replace(shard, demand=without_bulk_orders(demand, shard))

    def without_shocks(self, shard: Panel) -> Floats:
        return observed_demand(shard) / np.nan_to_num(self.calendar_effects.shocks(shard), nan=1)


def _sensitivity(shard: Panel, demand: Floats, pooled: Floats, promotion: Floats) -> Floats:
    """How strongly each series follows its subcategory's swings, as a power shrunk towards 1."""
    past, reach = slice(shard.history), periods_in(13, shard.calendar.grain)
    base = demand / (pooled * promotion * _length(shard))[:, past]
    swing = np.where(np.isnan(base), np.nan, np.log(pooled[:, past]))
    swing -= surrounding_mean(swing, reach)
    level = surrounding_mean(base, reach)
    surprise = np.minimum(ratio(base, level, np.nan) - 1, 3)
    # The inverse of a surprise's variance: that of a count, plus half the level's worth of noise.
    precision = level / (1 + level / 4)
    evidence = np.nansum(precision * swing**2, axis=1) + 1 / _SENSITIVITY_SPREAD**2
    return 1 + np.clip(np.nansum(precision * swing * surprise, axis=1) / evidence, -1, 1)[:, None]


def _length(panel: Panel) -> Floats:
    """Long months sell more."""
    days = panel.calendar.days
    return days / (365.25 / 12) if panel.calendar.grain == "month" else np.ones_like(days)


def _without_one_offs(sample: Panel) -> Floats:
    """Takes out bulk orders, but not a peak that a holiday, a promotion or a crowd explains."""
    demand = observed_demand(sample)
    trimmed = without_bulk_orders(demand, sample)
    crowd = (trimmed < demand).sum(axis=0) > np.maximum(2, 0.1 * (demand > 0).sum(axis=0))
    planned = (sample.planned_discount > 0) | (sample.calendar.holiday_days > 0)
    return np.where(crowd | planned[:, : sample.history], demand, trimmed)


# Every model at an origin asks for the same drivers.
_learned: WeakKeyDictionary[Panel, Drivers] = WeakKeyDictionary()


def learn_drivers(sample: Panel) -> Drivers:
    if sample not in _learned:
        _learned[sample] = _learn(sample)
    return _learned[sample]


def _learn(sample: Panel) -> Drivers:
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

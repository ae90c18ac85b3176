"""demand = base * season * holiday * event * price * promotion"""

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from demandhouse.forecasting.cleaning import observed_demand, without_bulk_orders
from demandhouse.forecasting.drivers.calendar_effects import CalendarEffects
from demandhouse.forecasting.drivers.lifts import Lifts
from demandhouse.forecasting.drivers.like_season import with_like_season
from demandhouse.forecasting.history import noise_variance, ratio, surrounding_mean
from demandhouse.forecasting.panel import Floats, Panel, periods_in
from demandhouse.forecasting.scales import DEPARTURE, LARGEST_CORRECTION, QUARTER_WEEKS
from demandhouse.forecasting.sharing import once_a_panel

_NOISE_MARGIN = 6  # a surprise is taken to have this many times the variance of a series' noise


@dataclass(frozen=True)
class Factors:
    """Series by periods of history and horizon."""

    season: Floats
    holiday: Floats
    event: Floats
    price: Floats
    promotion: Floats

    @cached_property
    def planned(self) -> Floats:
        return self.event * self.price * self.promotion

    @cached_property
    def product(self) -> Floats:
        return self.season * self.holiday * self.planned

    def since(self, period: int) -> Factors:
        return Factors(*(getattr(self, field.name)[:, period:] for field in fields(self)))


@dataclass(frozen=True, eq=False)
class Drivers:
    calendar_effects: CalendarEffects
    lifts: Lifts

    def factors(self, shard: Panel) -> Factors:
        return _split(shard, self)[0]

    def base(self, shard: Panel) -> Panel:
        """The panel as if every period had been ordinary, on sale and free of bulk orders."""
        return _split(shard, self)[1]


@once_a_panel
def _split(shard: Panel, drivers: Drivers) -> tuple[Factors, Panel]:
    shocks = np.nan_to_num(drivers.calendar_effects.shocks(shard), nan=1)
    demand, regressors = observed_demand(shard) / shocks, drivers.lifts.regressors.values(shard)
    factors = _factors(shard, drivers, demand, regressors)
    base = without_bulk_orders(demand / factors.product[:, : shard.history], shard)
    return factors, replace(shard, demand=base)


def _factors(
    shard: Panel, drivers: Drivers, demand: Floats, regressors: dict[str, Floats]
) -> Factors:
    season, holiday = (drivers.calendar_effects.factors(x, shard) for x in ("season", "holiday"))
    season = with_like_season(shard, season, holiday * _length(shard))
    calendar = season * holiday * _length(shard)
    coefficients = drivers.lifts.coefficients(shard, regressors, demand, calendar)
    event, price, promotion = drivers.lifts.factors(shard, regressors, coefficients)
    power = _sensitivity(shard, demand, season * holiday, event * price * promotion)
    return Factors(season**power * _length(shard), holiday**power, event, price, promotion)


def _sensitivity(shard: Panel, demand: Floats, pooled: Floats, planned: Floats) -> Floats:
    """How strongly each series follows its subcategory's swings, as a power shrunk towards 1."""
    past, reach = slice(shard.history), periods_in(QUARTER_WEEKS, shard.calendar.grain)
    base = demand / (pooled * planned * _length(shard))[:, past]
    swing = np.where(np.isnan(base), np.nan, np.log(pooled[:, past]))
    swing -= surrounding_mean(swing, reach)
    level = surrounding_mean(base, reach)
    surprise = np.minimum(ratio(base, level, np.nan) - 1, LARGEST_CORRECTION)
    # The inverse of a surprise's variance: that of a count, plus half the level's worth of noise.
    # A series that hardly moves from period to period has less, and can show that it has no season.
    noise = ratio(noise_variance(demand / planned[:, past])[:, None], level**2, np.inf)
    precision = level / (1 + level * np.fmin(_NOISE_MARGIN * noise, 0.5**2))
    evidence = np.nansum(precision * swing**2, axis=1) + 1 / DEPARTURE**2
    return 1 + np.clip(np.nansum(precision * swing * surprise, axis=1) / evidence, -1, 1)[:, None]


def _length(panel: Panel) -> Floats:
    """Long months sell more."""
    days = panel.calendar.days
    return days / (365.25 / 12) if panel.calendar.grain == "month" else np.ones_like(days)


@once_a_panel
def learn_drivers(sample: Panel) -> Drivers:
    demand = observed_demand(sample)
    calendar = np.broadcast_to(_length(sample), sample.planned_discount.shape)
    lifts = Lifts(sample)
    regressors = lifts.regressors.values(sample)
    # Promotions and events fall on holidays, so each is measured with the other taken out.
    for _ in range(2 if regressors else 1):
        lifts.fit(sample, regressors, demand, calendar)
        planned = np.prod(lifts.factors(sample, regressors, lifts.of_sample), axis=0) * _length(
            sample
        )
        effects = CalendarEffects().fit(sample, demand / planned[:, : sample.history])
        season, holiday = (effects.factors(effect, sample) for effect in ("season", "holiday"))
        calendar = season * holiday * _length(sample)
    return Drivers(effects, lifts)

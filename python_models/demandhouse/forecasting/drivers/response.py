"""Looks back at promotions, with the effects that the forecast has learned."""

import numpy as np

from demandhouse.forecasting.cleaning import observed_demand
from demandhouse.forecasting.drivers.factors import Drivers
from demandhouse.forecasting.history import surrounding_mean
from demandhouse.forecasting.panel import Floats, Panel, periods_in
from demandhouse.forecasting.scales import RECENT_WEEKS


class Response:
    """Arrays are by series and period, up to the one that has begun."""

    def __init__(self, drivers: Drivers, panel: Panel) -> None:
        lifts, factors, demand = drivers.lifts, drivers.factors(panel), observed_demand(panel)
        self._seen = np.s_[:, : panel.history + 1]
        self._regressors, calendar = (
            lifts.regressors.values(panel),
            factors.season * factors.holiday,
        )
        fitted = lifts.coefficients(panel, self._regressors, demand, calendar)
        self.coefficients = dict(zip(lifts.regressors.by_name, fitted.T, strict=True))
        self.precision = np.zeros((*fitted.shape, fitted.shape[1]))
        if self._regressors:
            self.precision = lifts.evidence(
                panel, demand, calendar, self._regressors, fitted
            ).precision

        on_sale = np.pad(
            panel.open_share - panel.stockout_share, ((0, 0), (0, 1)), constant_values=1
        )
        unpromoted = (factors.product / factors.promotion)[self._seen]
        # What it would have sold, had nothing been on promotion.
        level = _local_level(drivers.base(panel), panel)
        self.baseline = level * unpromoted * np.where(on_sale > 0, on_sale, np.nan)

    def lost_to(self, regressor: str) -> Floats:
        """Units, which are below zero where the regressor brought more."""
        if regressor not in self._regressors:
            return np.zeros_like(self.baseline)
        return -self.baseline * np.expm1(
            self.coefficients[regressor][:, None] * self._regressors[regressor][self._seen]
        )


def learned_share(drivers: Drivers, precision: Floats) -> Floats:
    """How much of the prior's doubt about a discount's elasticity each precision matrix removes."""
    regressors = drivers.lifts.regressors
    prior, at = regressors.prior()[1], list(regressors.by_name).index("discount")
    return 1 - np.linalg.inv(np.linalg.inv(prior) + precision)[:, at, at] / prior[at, at]


def _local_level(base: Panel, panel: Panel) -> Floats:
    """From the periods either side with no promotion, or else from any, less its lift."""
    demand = np.pad(base.demand, ((0, 0), (0, 1)), constant_values=np.nan)
    is_promoted = panel.planned("promoted")[:, : panel.history + 1] > 0
    reach = periods_in(RECENT_WEEKS, panel.calendar.grain)
    quiet = surrounding_mean(np.where(is_promoted, np.nan, demand), reach)
    return np.where(np.isnan(quiet), surrounding_mean(demand, reach), quiet)

"""How much a discount lifts demand: uplift = (1 - discount) ** -elasticity."""

import numpy as np

from demandhouse.forecasting.history import ratio, surrounding_mean
from demandhouse.forecasting.panel import Floats, Panel, periods_in

PRIOR_ELASTICITY = 1.5  # 20% off sells 40% more
_PRIOR_SPREAD = 0.75
_ELASTICITIES = np.linspace(0.3, 6, 115)  # a discount never lowers a forecast
_DEEPEST_DISCOUNT = 0.7
_LARGEST_UPLIFT = 6.0


def uplift(discount: Floats, elasticity: float) -> Floats:
    return np.minimum((1 - np.minimum(discount, _DEEPEST_DISCOUNT)) ** -elasticity, _LARGEST_UPLIFT)


def learn_elasticity(sample: Panel, demand: Floats) -> float:
    """From past promotions, shrunk to what realised discounts show, shrunk in turn to the prior."""
    reach = periods_in(6, sample.calendar.grain) + 1
    # What a stock-out lost was estimated at the usual price.
    demand = np.where(sample.stockout_share > 0, np.nan, demand)
    planned = sample.planned_discount[:, : sample.history]
    usual_price = surrounding_mean(sample.price, reach)
    realised = np.nan_to_num(1 - ratio(sample.price, usual_price, np.nan))
    realised = np.where(realised > 0.05, realised, 0)
    from_prices = _update(PRIOR_ELASTICITY, demand, realised, reach)
    return _update(from_prices, demand, planned, reach)


def _update(prior: float, demand: Floats, discount: Floats, reach: int) -> float:
    """The elasticity at which discounted periods add up to what they sold, weighed with a prior.

    Each is compared with the undiscounted periods around it.
    """
    baseline = surrounding_mean(np.where(discount > 0, np.nan, demand), reach)
    usable = (discount > 0) & (baseline > 0) & ~np.isnan(demand)
    if not usable.any():
        return prior
    sold, baseline, discount = demand[usable], baseline[usable], discount[usable]
    depth = -np.log1p(-np.minimum(discount, _DEEPEST_DISCOUNT))
    expected = [depth @ (baseline * uplift(discount, each)) for each in _ELASTICITIES]
    measured = float(np.interp(depth @ sold, expected, _ELASTICITIES))
    fitted = baseline * uplift(discount, measured)
    # The sandwich variance, with a Poisson floor for when there are too few periods to tell.
    variance = (depth**2 @ ((sold - fitted) ** 2 + fitted)) / (depth**2 @ fitted) ** 2
    trust = _PRIOR_SPREAD**2 / (_PRIOR_SPREAD**2 + variance)
    return float(prior + trust * (measured - prior))

"""What is known ahead, as the terms of a regression: lift = exp(sum of coefficient * regressor)."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from demandhouse.forecasting.drivers.neighbours import Neighbours
from demandhouse.forecasting.drivers.shelf_prices import price_cuts
from demandhouse.forecasting.history import shifted
from demandhouse.forecasting.panel import Floats, Panel, periods_in

# A promotion's own lift is an `offer`. The dip after it and its toll on others are `fallout`.
Effect = Literal["offer", "fallout", "price", "event"]
Values = dict[str, Floats]  # each regressor by series and period of history and horizon

_ELASTICITY = 1.5  # 20% off sells 40% more
_ELASTICITIES_AGREE = 0.9  # the correlation of a discount's with a shelf price's
_MAIN_EFFECT, _SIDE_EFFECT = 0.5, 0.2  # standard deviations before any evidence, in logs
_MOST_NAMES = 20  # of kinds of promotion, and of events; the rarer ones share one regressor


@dataclass(frozen=True)
class Regressor:
    """The coefficient that is expected with no evidence, and its standard deviation."""

    effect: Effect
    prior: float
    spread: float


USUAL = {
    "discount": Regressor("offer", _ELASTICITY, 1.0),
    "price": Regressor("price", _ELASTICITY, 1.0),
    "promoted": Regressor("offer", 0, _SIDE_EFFECT),
    "undiscounted": Regressor("offer", np.log(1.25), _MAIN_EFFECT),
    "after a promotion": Regressor("fallout", 0, _SIDE_EFFECT),
    "subcategory promoted": Regressor("fallout", 0, _SIDE_EFFECT),
    "subcategory promoted too": Regressor("offer", 0, _SIDE_EFFECT),
    "closed": Regressor("event", 0, _MAIN_EFFECT),
    "before closing": Regressor("event", 0, _MAIN_EFFECT),
    "after closing": Regressor("event", 0, _MAIN_EFFECT),
}
_NAMED = {"kind:": Regressor("offer", 0, _MAIN_EFFECT), "event:": Regressor("event", 0, 1.0)}


class Regressors:
    def __init__(self, sample: Panel) -> None:
        self._neighbours = Neighbours(sample)
        self.by_name, self._is_told = dict(USUAL), bool(sample.known_ahead)
        for prefix, regressor in _NAMED.items():
            self.by_name |= dict.fromkeys([prefix, *_commonest(sample, prefix)], regressor)

    def prior(self) -> tuple[Floats, Floats]:
        """The coefficients' mean and covariance, in the order of `by_name`."""
        mean, spread = np.array([(each.prior, each.spread) for each in self.by_name.values()]).T
        is_elasticity = np.isin(list(self.by_name), ["discount", "price"])
        correlation = _ELASTICITIES_AGREE * np.outer(is_elasticity, is_elasticity)
        np.fill_diagonal(correlation, 1)
        return mean, correlation * spread * spread[:, None]

    def values(self, panel: Panel) -> Values:
        """Regressors that are all zero are left out."""
        if not (self._is_told or panel.known_ahead):
            return {}
        values = self._prices_and_promotions(panel) | _closures(panel)
        for name, share in panel.known_ahead.items():
            prefix = name[: name.find(":") + 1]
            if prefix:
                regressor = name if name in self.by_name else prefix
                values[regressor] = np.maximum(values.get(regressor, 0.0), share)
        return {name: values[name] for name in self.by_name if np.any(values.get(name, 0))}

    def _prices_and_promotions(self, panel: Panel) -> Values:
        promoted, week = panel.planned("promoted"), periods_in(1, panel.calendar.grain)
        lately = np.mean([shifted(promoted, lag + 1) for lag in range(week)], axis=0)
        cuts, neighbours = price_cuts(panel), self._neighbours.promoted_share(panel)
        return {
            "price": cuts.regular,
            "discount": cuts.offer,
            "promoted": promoted,
            "undiscounted": panel.planned("undiscounted") * (cuts.offer == 0),
            "after a promotion": np.nan_to_num(lately) * (1 - promoted),
            "subcategory promoted": neighbours * (1 - promoted),
            "subcategory promoted too": neighbours * promoted,
        }


def _closures(panel: Panel) -> Values:
    """Some of the trade of a day or two that a store is closed moves to the days around them."""
    closed = np.minimum(panel.planned("closed"), 2 / panel.calendar.days)
    return {
        "closed": closed,
        "before closing": np.nan_to_num(shifted(closed, -1)),
        "after closing": np.nan_to_num(shifted(closed, 1)),
    }


def _commonest(sample: Panel, prefix: str) -> list[str]:
    exposure = {
        name: share[:, : sample.history].sum()
        for name, share in sample.known_ahead.items()
        if name.startswith(prefix)
    }
    seen = [name for name in sorted(exposure) if exposure[name] > 0]
    return sorted(seen, key=lambda name: -exposure[name])[:_MOST_NAMES]

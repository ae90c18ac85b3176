"""Expected units that add up across every level of weeks and months."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, kron, vstack

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.hierarchy.bottom import BottomForecast, bottom_forecast
from demandhouse.hierarchy.inputs import OriginInputs
from demandhouse.hierarchy.level_weights import Comparison, compare, level_weights
from demandhouse.hierarchy.reconciliation import reconciling_factors


@dataclass(frozen=True)
class _Target:
    """A level's own forecast, flattened for the projection."""

    summing: csr_array
    change: Floats
    weight: Floats

    def odds(self) -> Floats:
        """By cell: its weight over the bottom level's."""
        return self.summing.T @ (self.weight / (1 - self.weight))


class Reconciler:
    """Takes the origins in order.

    A backtest's months can stand a few days after its weeks. They are then reconciled to the
    weekly forecasts, but not the other way round.
    """

    def __init__(self) -> None:
        self._earlier: dict[str, list[Comparison]] = defaultdict(list)
        self._targets: dict[str, _Target] = {}

    def reconcile(self, inputs: OriginInputs) -> tuple[BottomForecast, dict[str, float]]:
        """The reconciled bottom level, and each level's share in it."""
        for level in (each for each in inputs.fitted if each.is_bottom):
            self._bottom_level, self._targets = level.name, {}
            self._unreconciled = bottom_forecast(inputs, level)
        bottom = self._unreconciled
        for level, fitted in inputs.fitted.items():
            if level.grain != "day" and not level.is_bottom:
                now, earlier = compare(level, fitted, bottom), self._earlier[level.name]
                weight = level_weights(now, [(e, inputs.outcomes(e.level)[1]) for e in earlier])
                summing = kron(bottom.by_series(level), bottom.by_period(level), "csr")
                self._targets[level.name] = _Target(summing, now.change.ravel(), weight.ravel())
                earlier.append(now)

        targets, started = self._targets.values(), bottom.amounts["units"] * bottom.has_started
        factor = reconciling_factors(
            started.ravel(),
            vstack([each.summing for each in targets], "csr"),
            np.concatenate([each.change for each in targets]),
            np.concatenate([each.weight for each in targets]),
        )
        factor = np.where(bottom.has_started, factor.reshape(started.shape), 1)
        amounts = {name: each * factor for name, each in bottom.amounts.items()}
        return replace(bottom, amounts=amounts), self._shares(started.ravel())

    def _shares(self, started: Floats) -> dict[str, float]:
        odds = {name: target.odds() for name, target in self._targets.items()}
        weight = ratio(
            started / (1 + sum(odds.values())), self._unreconciled.amounts["units"].sum()
        )
        shares = {name: float(weight @ each) for name, each in odds.items()}
        return shares | {self._bottom_level: 1 - sum(shares.values())}

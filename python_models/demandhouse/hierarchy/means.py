"""Expected units that add up across every level of weeks and months."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, kron, vstack

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.hierarchy.bottom import Cells, cells_to_come
from demandhouse.hierarchy.inputs import Known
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

    def reconcile(self, known: Known) -> tuple[Cells, dict[str, float]]:
        """The cells, and each level's share in them."""
        for level in (each for each in known.fitted if each.is_bottom):
            self._bottom, self._cells, self._targets = level.name, cells_to_come(known, level), {}
        cells = self._cells
        for level, fitted in known.fitted.items():
            if level.grain != "day" and not level.is_bottom:
                now, earlier = compare(level, fitted, cells), self._earlier[level.name]
                weight = level_weights(now, [(e, known.outcomes(e.level)[1]) for e in earlier])
                summing = kron(cells.by_series(level), cells.by_period(level), "csr")
                self._targets[level.name] = _Target(summing, now.change.ravel(), weight.ravel())
                earlier.append(now)

        targets, started = self._targets.values(), cells.amounts["units"] * cells.has_started
        factor = reconciling_factors(
            started.ravel(),
            vstack([each.summing for each in targets], "csr"),
            np.concatenate([each.change for each in targets]),
            np.concatenate([each.weight for each in targets]),
        )
        factor = np.where(cells.has_started, factor.reshape(started.shape), 1)
        amounts = {name: each * factor for name, each in cells.amounts.items()}
        return replace(cells, amounts=amounts), self._shares(started.ravel())

    def _shares(self, started: Floats) -> dict[str, float]:
        odds = {name: target.odds() for name, target in self._targets.items()}
        weight = ratio(started / (1 + sum(odds.values())), self._cells.amounts["units"].sum())
        shares = {name: float(weight @ each) for name, each in odds.items()}
        return shares | {self._bottom: 1 - sum(shares.values())}

"""Stock run forward over demand paths, with unmet demand lost."""

from dataclasses import dataclass, replace

import numpy as np

from demandhouse.forecasting.panel import Floats
from demandhouse.replenishment.paths import Day, Paths


@dataclass(frozen=True)
class Shelf:
    """With deficit D(t) = demand before day t − all supply before it, the sales lost by day T are

        max(0, max of D(t) for t ≤ T),

    Skorokhod's reflection. D peaks only at T and just before a delivery, so no other day is needed.
    """

    paths: Paths
    stock: float
    deliveries: tuple[tuple[int, float | Floats], ...] = ()  # a day, and units that may be by path

    def receiving(self, day: int, units: float | Floats) -> "Shelf":
        return replace(self, deliveries=(*self.deliveries, (day, units)))

    def lost_by(self, day: Day) -> Floats:
        return np.maximum(self._worst_deficit(0, day), 0)

    def needed(self, arrival: Day, end: Day) -> Floats:
        """By path: the units that must arrive to lose no sale until `end`. Below 0, what is spare."""
        return self._worst_deficit(arrival, end) - self.lost_by(arrival)

    def _worst_deficit(self, after: Day, end: Day) -> Floats:
        worst = self._deficit(end)
        for day in {day for day, _ in self.deliveries}:
            is_within = (day > after) & (day < end)
            if np.any(is_within):
                worst = np.where(is_within, np.maximum(worst, self._deficit(day)), worst)
        return worst

    def _deficit(self, day: Day) -> Floats:
        delivered = sum(units * (due < day) for due, units in self.deliveries)
        return self.paths.until(day) - self.stock - delivered


def quantile(values: Floats, level: float) -> float:
    """The least value that at least this share of them do not exceed."""
    rank = min(max(int(np.ceil(level * values.size - 1e-9)) - 1, 0), values.size - 1)
    return float(np.partition(values, rank, axis=None)[rank])


def round_up(units: float, step: float) -> float:
    return float(np.ceil(round(units / step, 6)) * step)

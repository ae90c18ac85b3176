"""What is known about the bottom level's series by the day, at one origin."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Calendar, Floats, Indices


@dataclass(frozen=True, eq=False)
class DayPanel:
    """Series in rows, and days in columns. Columns are whole weeks, and end with the horizon."""

    calendar: Calendar  # of the whole history, of which the columns may be only the last days
    series: list[str]
    store: Indices
    subcategory: Indices
    skc: Indices
    units: Floats  # to the end of the first forecast week, and 0 where not observed
    is_observed: NDArray[np.bool_]  # like units: past, and on sale
    usual: Floats  # by series and weekday: its store's share of a week
    known_ahead: dict[str, csr_array]  # promotions, events and prices
    width: int

    @property
    def history(self) -> int:
        return self.units.shape[1]

    @property
    def weekday(self) -> Indices:
        """By column, counted from the week's first day."""
        return np.arange(self.width) % 7

    @cached_property
    def exposure(self) -> Floats:
        return self.usual[:, self.weekday[: self.history]] * self.is_observed

    def last(self, days: int) -> Self:
        """Without the columns before these."""
        columns = np.s_[:, max(self.width - days, 0) :]
        return replace(
            self,
            units=self.units[columns],
            is_observed=self.is_observed[columns],
            known_ahead={name: each[columns] for name, each in self.known_ahead.items()},
            width=min(days, self.width),
        )

    def expected(self, log_effects: Floats) -> Floats:
        """Each past week's units, shared out over its days."""
        return shared_out(self.units, self.exposure * np.exp(log_effects[:, : self.history]))


def week_sums(values: Floats) -> Floats:
    """On each day, the sum of its week."""
    return (values.reshape(*values.shape[:-1], -1, 7) @ np.ones(7)).repeat(7, axis=-1)


def shared_out(units: Floats, weights: Floats) -> Floats:
    return weights * week_sums(units) / (week_sums(weights) + 1e-30)


def at_median(units: Floats, weights: Floats) -> Floats:
    """Like `shared_out`, but each week is scaled to its median day, if that sold anything."""
    fitted = shared_out(units, weights)
    by_week = ratio(units, fitted, 1).reshape(len(units), -1, 7)
    medians = np.median(by_week, axis=2).repeat(7, axis=1)
    return fitted * np.where(medians > 0, medians, 1)

"""Past and future forecasts of a panel, as places in its arrays."""

from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.panel import Floats, Indices


@dataclass(frozen=True)
class Points:
    """Forecasts to make: of which series, from the end of which period, and how far ahead."""

    row: Indices
    period: Indices
    horizon: Indices

    @property
    def target(self) -> Indices:
        return self.period + self.horizon

    def now(self, values: Floats) -> Floats:
        return values[self.row, self.period]

    def at(self, values: Floats, period: Indices) -> Floats:
        """NaN for a period before the data, or after the point's own origin."""
        known = (period >= 0) & (period <= self.period)
        return np.where(known, values[self.row, np.where(known, period, 0)], np.nan)

    def then(self, planned: Floats) -> Floats:
        """In the period forecast. Only for what is known ahead."""
        return planned[self.row, self.target]

"""The regional table as arrays, and what was known of it in a given year."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats

TREND_YEARS = 3
_ODD_GROWTH = 4.5  # median absolute deviations, about three standard ones


@dataclass(frozen=True)
class Regions:
    """Regions in rows, consecutive years in columns, NaN where blank."""

    names: NDArray[np.str_]
    first_year: int
    demand: Floats
    driver_names: list[str]
    drivers: Floats  # regions by years by drivers

    @classmethod
    def from_table(cls, int_regional: Any) -> Self:
        table = pa.table(int_regional)
        names, row = np.unique(np.array(table["region"].to_pylist(), str), return_inverse=True)
        years = table["year"].to_numpy()
        first, last = (years.min(), years.max()) if len(years) else (0, 0)
        features = pd.DataFrame([dict(pairs or ()) for pairs in table["features"].to_pylist()])
        features = features.sort_index(axis=1).astype(float).dropna(axis=1, how="all")
        values = np.full((len(names), last - first + 1, 1 + features.shape[1]), np.nan)
        values[row, years - first] = np.column_stack([table["demand"].to_numpy(), features])
        values[~np.isfinite(values)] = np.nan
        return cls(names, int(first), values[..., 0], list(features), values[..., 1:])

    @property
    def last_known_years(self) -> NDArray[np.int64]:
        """Each region's last year with a demand figure, or -1."""
        years = self.first_year + np.arange(self.demand.shape[1])
        return np.where(np.isnan(self.demand), -1, years).max(axis=1)

    def take(self, rows: NDArray[np.bool_]) -> Self:
        return replace(
            self, names=self.names[rows], demand=self.demand[rows], drivers=self.drivers[rows]
        )

    def until(self, year: int, drivers_ahead: int = 0) -> Self:
        """Demand to this year, and drivers to some years after it."""
        years = year - self.first_year + 1
        drivers = self.drivers[:, : years + drivers_ahead]
        beyond = ((0, 0), (0, years + drivers_ahead - drivers.shape[1]), (0, 0))
        drivers = np.pad(drivers, beyond, constant_values=np.nan)
        return replace(self, demand=self.demand[:, :years], drivers=drivers)

    @cached_property
    def log_demand(self) -> Floats:
        return _fill_gaps(np.log(self.demand))

    @cached_property
    def growth(self) -> Floats:
        """The logarithm of each year's demand over the year before's."""
        return np.diff(self.log_demand, axis=1, prepend=np.nan)

    @cached_property
    def driver_growth(self) -> Floats:
        """Change over the mean size of the two years. Unlike a log ratio, it takes 0 and below."""
        # arcsinh is a logarithm for large values, so gaps are filled at a steady rate of growth.
        values = np.sinh(_fill_gaps(np.arcsinh(self.drivers)))
        before, after = values[:, :-1], values[:, 1:]
        growth = np.full_like(values, np.nan)
        growth[:, 1:] = ratio(2 * (after - before), np.abs(after) + np.abs(before), after - before)
        return growth


def trend(growth: Floats, years: int = TREND_YEARS) -> Floats:
    """Mean growth over the last years of those given; NaN if none of them is known."""
    recent = growth[:, -years:]
    return ratio(np.nansum(recent, axis=1), (~np.isnan(recent)).sum(axis=1), np.nan)


def surprises(growth: Floats) -> Floats:
    """Each year's growth less the trend before it."""
    return growth - np.stack([trend(growth[:, :year]) for year in range(growth.shape[1])], axis=1)


def usual_growth(growth: Floats) -> tuple[float, float]:
    """The limits beyond which a jump is more likely a change of census than a trend."""
    known = growth[~np.isnan(growth)]
    if not len(known):
        return -np.inf, np.inf
    middle = float(np.median(known))
    reach = max(_ODD_GROWTH * float(np.median(np.abs(known - middle))), 0.1)
    return middle - reach, middle + reach


def _fill_gaps(values: Floats) -> Floats:
    """Straight lines between known years."""
    filled, years = values.copy(), np.arange(values.shape[1])
    lines = np.moveaxis(filled, 1, -1)
    blank = np.isnan(lines)
    for index in zip(*np.nonzero(blank.any(axis=-1) & ~blank.all(axis=-1)), strict=True):
        known = ~blank[index]
        lines[index] = np.interp(years, years[known], lines[index][known], np.nan, np.nan)
    return filled


def on_regions(analysis: Callable[..., pa.Table], rows: Any, *more: Any) -> pa.Table:
    return analysis(Regions.from_table(rows), *more)

"""One level's series at one origin, as arrays of series by periods."""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from demandhouse.forecasting.history import summing
from demandhouse.forecasting.panel import Floats, Grain, Indices

Days = NDArray[np.datetime64]


@dataclass(frozen=True, eq=False)
class Level:
    """A row of int_origins, with its rows of int_series and the periods that it forecasts."""

    name: str
    grain: Grain
    by_store: bool
    by_skc: bool
    is_bottom: bool
    is_base_grain: bool
    has_seen_a_year: bool
    origin: date
    seen_through: date
    series: pd.DataFrame  # indexed by code
    periods: Days  # their first days

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.series), len(self.periods)

    @property
    def key(self) -> str:
        """The column of a store and SKC's row that names its series at this level."""
        return "series" if self.by_store else "skc" if self.by_skc else "subcategory"

    def rows_of(self, codes: pd.Series | pd.Index) -> Indices:
        """-1 for a code that is no series here."""
        return self.series.index.get_indexer(pd.Index(codes))

    def columns_of(self, days: Days) -> Indices:
        """The period that holds each day, or -1 outside the forecast."""
        starts = days.astype("M8[M]").astype("M8[D]") if self.grain == "month" else days
        column = np.searchsorted(self.periods, starts, side="right") - 1
        length = np.timedelta64(7 if self.grain == "week" else 1, "D")
        return np.where(starts < self.periods[-1] + length, column, -1)

    def summed_by(self, label: str, values: Floats) -> Floats:
        """A row for each value of a column of `series`, in order."""
        groups, labels = pd.factorize(self.series[label], sort=True)
        return summing(groups, len(labels)) @ values

    def grids(self, rows: pd.DataFrame, defaults: dict[str, float]) -> dict[str, Floats]:
        """Some columns of long rows, as series by periods. Rows outside the level are left out."""
        row, column = self.rows_of(rows["series"]), self.columns_of(as_days(rows["period_start"]))
        is_here = (row >= 0) & (column >= 0)
        grids = {name: np.full(self.shape, default, float) for name, default in defaults.items()}
        for name, grid in grids.items():
            grid[row[is_here], column[is_here]] = rows[name].to_numpy(float)[is_here]
        return grids


def as_days(column: pd.Series) -> Days:
    return column.to_numpy("M8[D]")

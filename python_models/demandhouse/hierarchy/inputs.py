"""The long tables that finishing a forecast reads, cut to one origin."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from duckdb import DuckDBPyRelation

from demandhouse.forecasting.forecaster import EFFECTS, QUANTILES
from demandhouse.forecasting.panel import Floats, Grain
from demandhouse.hierarchy.levels import Level, as_days

_FITTED = dict.fromkeys(("units", *QUANTILES, *EFFECTS, "history_periods"), 0.0)
_UNOPENED = {"share_to_come": 1.0, "sold_units": 0.0}


@dataclass(frozen=True)
class Tables:
    """Each has a column `origin`."""

    origins: DuckDBPyRelation
    series: DuckDBPyRelation
    combination: DuckDBPyRelation
    day_factors: DuckDBPyRelation
    open_periods: DuckDBPyRelation
    trading_days: DuckDBPyRelation
    own_shares: DuckDBPyRelation
    new_skc_shares: DuckDBPyRelation
    outcomes: DuckDBPyRelation

    def days(self) -> list[date]:
        return [
            day for (day,) in self.origins.select("origin").distinct().sort("origin").fetchall()
        ]


class OriginInputs:
    """One origin's rows. A large level's are too many to hold for all origins at once."""

    def __init__(self, tables: Tables, origin: date) -> None:
        self.tables, self.origin = tables, origin
        rows, series, combination, opened = (
            self.rows(each)
            for each in (tables.origins, tables.series, tables.combination, tables.open_periods)
        )
        self.base_origin = rows["base_origin"].iloc[0].date()
        self.is_live = bool(rows["is_live"].iloc[0])
        self.fitted: dict[Level, dict[str, Floats]] = {}
        for row in rows.sort_values("level").to_dict("records"):
            own, fits, begun = (
                each[each["level"] == row["level"]] for each in (series, combination, opened)
            )
            if len(fits):
                level = Level(
                    name=row["level"],
                    grain=row["grain"],
                    by_store=row["by_store"],
                    by_skc=row["by_skc"],
                    is_bottom=row["is_bottom"],
                    is_base_grain=row["is_base_grain"],
                    has_seen_a_year=row["has_seen_a_year"],
                    origin=origin,
                    seen_through=row["seen_through"].date(),
                    series=own.set_index("series").sort_index(),
                    periods=np.unique(as_days(fits["period_start"])),
                )
                self.fitted[level] = level.grids(fits, _FITTED) | level.grids(begun, _UNOPENED)

    def level(self, grain: Grain, key: str) -> Level:
        return next(each for each in self.fitted if (each.grain, each.key) == (grain, key))

    def rows(self, table: DuckDBPyRelation) -> pd.DataFrame:
        return table.filter(f"origin = date '{self.origin}'").df()

    def day_factors(self, bottom: Level, days: int) -> tuple[Floats, Floats]:
        """By series and day, and each series' dispersion. Without daily sales, 1 and NaN."""
        rows = self.tables.day_factors.filter(f"origin = date '{self.origin}'").to_arrow_table()
        row, count = bottom.rows_of(rows["series"].to_pandas()), len(bottom.series)
        factors, dispersion = np.ones((count, days)), np.full(count, np.nan)
        factors[row] = pc.list_flatten(rows["factors"]).to_numpy().reshape(-1, days)
        dispersion[row] = rows["dispersion"].to_numpy()
        return factors, dispersion

    def outcomes(self, earlier: Level) -> tuple[Floats, Floats]:
        """What sold, and demand, in the periods that had not begun at an earlier level's origin."""
        rows = self._outcomes[self._outcomes["level"] == earlier.name]
        rows = rows[rows["period_start"] > pd.Timestamp(earlier.origin)]
        grids = earlier.grids(rows, {"sold_units": np.nan, "demand_units": np.nan})
        return grids["sold_units"], grids["demand_units"]

    @cached_property
    def _outcomes(self) -> pd.DataFrame:
        return self.rows(self.tables.outcomes)

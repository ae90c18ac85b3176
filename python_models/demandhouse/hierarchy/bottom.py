"""The bottom level's forecast for the days on sale, in cells that add up to every level."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from demandhouse.forecasting.forecaster import EFFECTS
from demandhouse.forecasting.history import ratio, summing
from demandhouse.forecasting.panel import Floats, Indices, periods_in
from demandhouse.forecasting.scales import QUARTER_WEEKS
from demandhouse.hierarchy.inputs import OriginInputs
from demandhouse.hierarchy.levels import Days, Level, as_days


@dataclass(frozen=True, eq=False)
class BottomForecast:
    """A row for each store and SKC, then one a subcategory for SKCs that are in no file yet.

    A column is the part of a period that lies in one month, so weeks and months are both sums.
    """

    labels: pd.DataFrame  # each row's series, skc and subcategory
    days: Days
    part: Indices  # the column of each day
    day_shares: Floats  # by row and day: its share of that column
    dispersion: Floats  # by store and SKC: a day's variance over its mean, given its week
    amounts: dict[str, Floats]  # units and effects
    ended_units: Floats  # what an SKC would have sold but for its end date
    has_started: Floats  # 1 or 0
    turnover: pd.Series  # by subcategory: the share of new SKCs in the sales a quarter ahead

    @cached_property
    def first_days(self) -> Days:
        return self.days[np.unique(self.part, return_index=True)[1]]

    @cached_property
    def is_new_skc(self) -> Floats:
        return self.labels["skc"].isna().to_numpy(float)[:, None]

    def by_series(self, level: Level) -> csr_array:
        return summing(level.rows_of(self.labels[level.key]), len(level.series))

    def by_period(self, level: Level) -> csr_array:
        return summing(level.columns_of(self.first_days), len(level.periods))

    def total(self, level: Level) -> Callable[[Floats], Floats]:
        """Adds an array of cells up to a level's series and periods."""
        rows, columns = self.by_series(level), self.by_period(level).T
        return lambda values: (rows @ values @ columns).round(6)

    def by_day(self) -> Floats:
        return self.amounts["units"][:, self.part] * self.day_shares


def bottom_forecast(inputs: OriginInputs, level: Level) -> BottomForecast:
    trading_days = inputs.rows(inputs.tables.trading_days)
    pairs, fitted = level.series, inputs.fitted[level]
    days = np.unique(as_days(trading_days["day"]))
    factors, dispersion = inputs.day_factors(level, len(days))
    on_sale = _share_on_sale(level, trading_days, days, factors)
    period = level.columns_of(days)
    is_first = np.r_[True, np.diff(period) != 0] | (days == days.astype("M8[M]"))
    part, period = np.cumsum(is_first) - 1, period[is_first]
    by_part = summing(part, len(period)).T

    # A product and its successor are each fitted to the demand of both, and no fit knows of an end.
    own_shares = inputs.rows(inputs.tables.own_shares)
    own, unended, is_in_family = (
        _by_day(own_shares, name, pairs["skc"], days, default)
        for name, default in [("share", 1), ("unended_share", 1), ("is_in_family", 0)]
    )
    is_selling = (as_days(pairs["start_date"]) <= np.datetime64(level.seen_through))[:, None]

    # New SKCs will be on sale when the rest of their subcategory is.
    subcategories = inputs.level(level.grain, "subcategory")
    shares = inputs.rows(inputs.tables.new_skc_shares)
    new_shares = shares.pivot_table("new_skc_share", "subcategory", "horizon").reindex(
        index=subcategories.series.index, columns=np.arange(len(level.periods)) + 1
    )
    size = pairs["store"].map(trading_days.groupby("store")["size"].first()).to_numpy(float)
    members = summing(subcategories.rows_of(pairs["subcategory"]), len(new_shares))
    weight = size[:, None] * is_selling
    new = inputs.fitted[subcategories]["units"] * new_shares.fillna(0).to_numpy()

    daily = np.vstack([on_sale * own, ratio(members @ (weight * on_sale), members @ weight)])
    kept = (daily @ by_part).round(9)
    labels = pairs[["skc", "subcategory"]].reset_index()
    ended = fitted["units"][:, period] * (on_sale * (unended - own) @ by_part)
    has_started = is_selling | (is_in_family @ by_part > 0)
    return BottomForecast(
        labels=pd.concat([labels, pd.DataFrame({"subcategory": new_shares.index})]),
        days=days,
        part=part,
        day_shares=shares_within(daily, part),
        dispersion=dispersion,
        amounts={
            name: np.vstack([fitted[name], new * (name == "units")])[:, period] * kept
            for name in ("units", *EFFECTS)
        },
        ended_units=np.pad(ended, ((0, len(new)), (0, 0))),
        has_started=np.pad(1.0 * has_started, ((0, len(new)), (0, 0)), constant_values=1),
        turnover=new_shares.iloc[:, : periods_in(QUARTER_WEEKS, level.grain)].max(axis=1),
    )


def shares_within(values: Floats, group: Indices) -> Floats:
    """Each column's share of its group of columns."""
    return ratio(values, (values @ summing(group, int(group.max()) + 1).T)[:, group])


def _share_on_sale(level: Level, trading_days: pd.DataFrame, days: Days, factors: Floats) -> Floats:
    """By series and day: its share of a whole period, or 0 if it is past or before the start.

    A closure takes its store's usual share off the period, as it does in the history.
    """
    by_store = trading_days.pivot(index="store", columns="day", values="share")
    usual, period = by_store.loc[level.series["store"]].to_numpy(float), level.columns_of(days)
    is_open = (usual @ summing(period, len(level.periods)).T)[:, period]
    is_to_come = days > np.datetime64(level.seen_through)
    has_started = days >= as_days(level.series["start_date"])[:, None]
    return is_open * shares_within(usual * factors, period) * is_to_come * has_started


def _by_day(rows: pd.DataFrame, name: str, skcs: pd.Series, days: Days, default: float) -> Floats:
    by_skc = rows.astype({name: float}).pivot(index="skc", columns="day", values=name)
    return by_skc.reindex(index=skcs, columns=days).to_numpy(float, na_value=default)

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
    first_days: Days
    amounts: dict[str, Floats]  # units and effects
    ended_units: Floats  # what an SKC would have sold but for its end date
    has_started: Floats  # 1 or 0
    turnover: pd.Series  # by subcategory: the share of new SKCs in the sales a quarter ahead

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


def bottom_forecast(inputs: OriginInputs, level: Level) -> BottomForecast:
    trading_days = inputs.rows(inputs.tables.trading_days)
    own_shares = inputs.rows(inputs.tables.own_shares)
    pairs, fitted = level.series, inputs.fitted[level]
    days = np.unique(as_days(trading_days["day"]))
    period = level.columns_of(days)
    is_first = np.r_[True, np.diff(period) != 0] | (days == days.astype("M8[M]"))
    starts, period = np.flatnonzero(is_first), period[is_first]
    on_sale = _share_on_sale(level, trading_days, days, starts)

    # A product and its successor are each fitted to the demand of both, and no fit knows of an end.
    listed = own_shares.assign(part=np.searchsorted(days[starts], own_shares["day"], "right") - 1)
    own, unended, is_in_family = (
        _by_part(listed[listed["day"] <= days[-1]], name, pairs["skc"], len(starts), default)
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
    new = (inputs.fitted[subcategories]["units"] * new_shares.fillna(0).to_numpy())[:, period]
    new *= ratio(members @ (weight * on_sale), members @ weight)

    amounts = {name: fitted[name][:, period] * on_sale * own for name in ("units", *EFFECTS)}
    labels = pairs[["skc", "subcategory"]].reset_index()
    ended = fitted["units"][:, period] * on_sale * (unended - own)
    return BottomForecast(
        labels=pd.concat([labels, pd.DataFrame({"subcategory": new_shares.index})]),
        first_days=days[starts],
        amounts={
            name: np.vstack([each, new * (name == "units")]) for name, each in amounts.items()
        },
        ended_units=np.vstack([ended, np.zeros_like(new)]),
        has_started=np.vstack([is_selling | (is_in_family > 0), np.ones_like(new)]),
        turnover=new_shares.iloc[:, : periods_in(QUARTER_WEEKS, level.grain)].max(axis=1),
    )


def _share_on_sale(level: Level, trading_days: pd.DataFrame, days: Days, starts: Indices) -> Floats:
    """By series and part: its store's trade once the series has started, over a usual period's."""
    stores = pd.Index(trading_days["store"].unique())
    row = stores.get_indexer(pd.Index(trading_days["store"]))
    daily = np.zeros((len(stores), len(days) + 1))
    daily[row, np.searchsorted(days, as_days(trading_days["day"])) + 1] = trading_days["share"]
    so_far = daily.cumsum(axis=1)
    store = stores.get_indexer(pd.Index(level.series["store"]))[:, None]
    start = np.searchsorted(days, as_days(level.series["start_date"]))[:, None]
    return np.diff(so_far[store, np.maximum(np.r_[starts, len(days)], start)]).round(9)


def _by_part(days: pd.DataFrame, name: str, skcs: pd.Series, parts: int, default: float) -> Floats:
    if days.empty:
        return np.full((len(skcs), parts), default, float)
    means = days.astype({name: float}).pivot_table(name, "skc", "part")
    return means.reindex(index=skcs, columns=range(parts)).fillna(default).to_numpy()

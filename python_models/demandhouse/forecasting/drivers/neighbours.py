"""How much of the trade around a series is on promotion."""

import numpy as np

from demandhouse.forecasting.history import (
    group_sums,
    periods_unsold,
    places_in,
    ratio,
    recent_mean,
    rows_for,
)
from demandhouse.forecasting.panel import Floats, Indices, Panel, periods_in
from demandhouse.forecasting.scales import QUARTER_WEEKS


class Neighbours:
    """The sample's other series in the same store and subcategory."""

    def __init__(self, sample: Panel) -> None:
        self._series = sample.series
        self._groups, group = np.unique(_group(sample), return_inverse=True)
        trade = _usual_trade(sample)
        self._trade = group_sums(trade, group, len(self._groups))
        self._promoted = group_sums(trade * sample.planned("promoted"), group, len(self._groups))

    def promoted_share(self, shard: Panel) -> Floats:
        """By series and period of history and horizon; 0 for a series with no neighbour."""
        group = places_in(self._groups, _group(shard))
        own = _usual_trade(shard) * np.isin(shard.series, self._series)[:, None]
        promoted = rows_for(self._promoted, group, 0.0) - own * shard.planned("promoted")
        trade = rows_for(self._trade, group, 0.0) - own
        return ratio(promoted.round(6), trade.round(6))


def _group(panel: Panel) -> Indices:
    return panel.store * 2**32 + panel.subcategory


def _usual_trade(panel: Panel) -> Floats:
    """A series' mean demand, in each period from its launch until it has stopped selling."""
    unsold = np.pad(periods_unsold(panel.demand), ((0, 0), (1, 0)))
    unsold = np.pad(unsold, ((0, 0), (0, panel.horizon - 1)), mode="edge")
    is_launched = np.arange(unsold.shape[1]) >= panel.launch_period[:, None]
    is_selling = is_launched & (unsold <= periods_in(QUARTER_WEEKS, panel.calendar.grain))
    return recent_mean(panel.demand, panel.history)[:, None] * is_selling

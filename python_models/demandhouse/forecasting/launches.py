"""What a new series is expected to sell, from the launches before it."""

from typing import Self

import numpy as np
import scipy  # It imports `stats`, which is slow, only when that is used.

from demandhouse.forecasting.cleaning import evidence
from demandhouse.forecasting.history import (
    group_sums,
    ratio,
    recent_mean,
    rows_for,
)
from demandhouse.forecasting.panel import Flags, Floats, Indices, Panel, periods_in
from demandhouse.forecasting.scales import HALF_YEAR_WEEKS, RECENT_WEEKS

_PRIOR_LAUNCHES = 3  # how many launches the wider group's figure counts for
_BANDS = 3  # of tag prices
_FALSE_LAUNCHES = 0.4  # the share of those learned from that may be old products


class LaunchPrior:
    """A listed launch is like the true launches, and any other new series like all newcomers.

    One that just turned up in the sales may be an old slow seller, as earlier ones were.
    """

    def __init__(self, sample: Panel) -> None:
        newcomers = _newcomers(sample)
        launches = _true_launches(sample, newcomers)
        self._announced = self._turned_up = Launches().fit(sample, launches)
        if (launches != newcomers).any():
            self._turned_up = Launches().fit(sample, newcomers)

    def predict(self, shard: Panel) -> Floats:
        is_announced = (shard.has_launch_date | ~shard.starts_with_sale)[:, None]
        return np.where(
            is_announced, self._announced.predict(shard), self._turned_up.predict(shard)
        )


class Launches:
    """demand = curve(age) * sizes of its subcategory, price band and store, from the launches seen.

    Without any, a new series is taken to sell like the series that are selling now.
    """

    def fit(self, sample: Panel, launches: Flags) -> Self:
        ages = periods_in(HALF_YEAR_WEEKS, sample.calendar.grain)
        by_age = np.where(launches[:, None], _demand_by_age(sample, ages), np.nan)
        now = recent_mean(sample.demand, periods_in(RECENT_WEEKS, sample.calendar.grain))
        # Today's sellers count as one more period of evidence, and a weak one.
        selling = np.where(now > 0, now, np.nan)[:, None]
        self._curve = _curve(by_age, float(ratio(now.sum(), (now > 0).sum())))
        launched = ~np.isnan(by_age).all(axis=1)
        size = ratio(np.nansum(by_age, axis=1), ~np.isnan(by_age) @ self._curve, np.nan)
        size = np.where(launched, size, np.nan)[:, None]

        groups = int(sample.subcategory.max()) + 1
        typical = ratio(np.nansum(selling), (now > 0).sum(), 1.0)
        established = _shrunk_means(selling / typical, sample.subcategory, np.ones(groups), 1)
        self._by_subcategory = _shrunk_means(size, sample.subcategory, established, _PRIOR_LAUNCHES)
        priced = sample.tag_price[sample.tag_price > 0]
        shares = np.arange(1, _BANDS) / _BANDS
        self._band_edges = np.quantile(priced, shares) if len(priced) else np.empty(0)
        left = ratio(size, self._by_subcategory[sample.subcategory, None], np.nan)
        self._by_band = _shrunk_means(
            left, self._band(sample), np.ones(_BANDS + 1), _PRIOR_LAUNCHES
        )
        alike = ratio(selling / typical, established[sample.subcategory, None], np.nan)
        self._by_store = _shrunk_means(alike, sample.store, np.ones(sample.store.max() + 1), 0.1)
        return self

    def predict(self, shard: Panel) -> Floats:
        age = _ages_ahead(shard)
        size = rows_for(self._by_subcategory, shard.subcategory, 1.0)
        size = size * self._by_band[self._band(shard)] * rows_for(self._by_store, shard.store, 1.0)
        return (age >= 0) * self._curve[np.clip(age, 0, len(self._curve) - 1)] * size[:, None]

    def _band(self, panel: Panel) -> Indices:
        """A last band is for no price."""
        band = np.searchsorted(self._band_edges, panel.tag_price)
        return np.where(panel.tag_price > 0, band, _BANDS)


def _newcomers(sample: Panel) -> Flags:
    """All series but those that were there when the data began or resumed."""
    covered = np.r_[False, False, ~np.isnan(sample.demand).all(axis=0), False]
    launch = np.clip(sample.launch_period, 0, sample.history)
    return covered[launch] & covered[launch + 1] & covered[launch + 2]


def _true_launches(sample: Panel, newcomers: Flags) -> Flags:
    """Newcomers, less the old slow sellers whose first sale in the data came late by chance.

    The chance is that all of a series' later units would have missed the time before its first.
    """
    units, periods = (each.sum(axis=1) for each in evidence(sample))
    chance = ratio(periods, periods + sample.launch_period.clip(0), 1) ** units
    chance *= sample.starts_with_sale
    is_launch = newcomers.copy()
    # Judged apart, as the listed ones may be all true where the others are all old.
    for rows in (is_launch & sample.has_launch_date, is_launch & ~sample.has_launch_date):
        is_launch[rows] = scipy.stats.false_discovery_control(chance[rows]) <= _FALSE_LAUNCHES
    return is_launch


def _ages_ahead(panel: Panel) -> Indices:
    return panel.history + np.arange(panel.horizon) - panel.launch_period[:, None]


def _demand_by_age(sample: Panel, ages: int) -> Floats:
    launch = np.clip(sample.launch_period, 0, sample.history)
    demand = np.where(sample.open_share < 0.5, np.nan, sample.demand)
    padded = np.pad(demand, ((0, 0), (0, ages)), constant_values=np.nan)
    return np.take_along_axis(padded, launch[:, None] + np.arange(ages), axis=1)


def _curve(by_age: Floats, start: float) -> Floats:
    """The mean at each age, leaning on the age before where few launches have got that far."""
    curve = [start]
    for total, count in zip(
        np.nansum(by_age, axis=0), (~np.isnan(by_age)).sum(axis=0), strict=True
    ):
        curve.append((total + curve[-1]) / (count + 1))
    return np.array(curve[1:])


def _shrunk_means(values: Floats, group: Indices, prior: Floats, strength: float) -> Floats:
    totals = group_sums(values, group, len(prior))[:, 0]
    counts = group_sums(~np.isnan(values), group, len(prior))[:, 0]
    return (totals + strength * prior) / (counts + strength)

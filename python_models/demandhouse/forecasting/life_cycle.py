"""New series borrow from earlier launches, dead ones go to zero, and seasonal ones come back."""

from typing import Self

import numpy as np
import scipy  # It imports `stats`, which is slow, only when that is used.
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from demandhouse.forecasting.cleaning import evidence
from demandhouse.forecasting.history import (
    group_sums,
    periods_unsold,
    ratio,
    recent_mean,
    rows_for,
    shifted,
)
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel, periods_in
from demandhouse.forecasting.sharing import once_a_panel

_PRIOR_LAUNCHES = 3  # how many launches the wider group's figure counts for
_CURVE_WEEKS = 26
_FALSE_LAUNCHES = 0.4  # the share of those learned from that may be old products
_GRACE_WEEKS = 4
_DEAD_WEEKS = 13
_SEASON_UNITS = 10
_PRIOR_UNITS = 1.5  # a launch's prior counts for as long as it takes to sell this many


class Launches:
    """demand = curve(age) * sizes of its subcategory, price band and store, from the launches seen.

    Without any, a new series is taken to sell like the series that are selling now.
    """

    def fit(self, sample: Panel, launches: NDArray[np.bool_]) -> Self:
        ages = periods_in(_CURVE_WEEKS, sample.calendar.grain)
        by_age = np.where(launches[:, None], _demand_by_age(sample, ages), np.nan)
        now = recent_mean(sample.demand, periods_in(8, sample.calendar.grain))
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
        self._band_edges = np.quantile(priced, [1 / 3, 2 / 3]) if len(priced) else np.empty(0)
        left = ratio(size, self._by_subcategory[sample.subcategory, None], np.nan)
        self._by_band = _shrunk_means(left, self._band(sample), np.ones(4), _PRIOR_LAUNCHES)
        alike = ratio(selling / typical, established[sample.subcategory, None], np.nan)
        self._by_store = _shrunk_means(alike, sample.store, np.ones(sample.store.max() + 1), 0.1)
        return self

    def predict(self, shard: Panel) -> Floats:
        age = _ages_ahead(shard)
        size = rows_for(self._by_subcategory, shard.subcategory, 1.0)
        size = size * self._by_band[self._band(shard)] * rows_for(self._by_store, shard.store, 1.0)
        return (age >= 0) * self._curve[np.clip(age, 0, len(self._curve) - 1)] * size[:, None]

    def _band(self, panel: Panel) -> NDArray[np.int64]:
        """Thirds by tag price, and a fourth band for no price."""
        return np.where(panel.tag_price > 0, np.searchsorted(self._band_edges, panel.tag_price), 3)


def newcomers(sample: Panel) -> NDArray[np.bool_]:
    """All series but those that were there when the data began or resumed."""
    covered = np.r_[False, False, ~np.isnan(sample.demand).all(axis=0), False]
    launch = np.clip(sample.launch_period, 0, sample.history)
    return covered[launch] & covered[launch + 1] & covered[launch + 2]


def true_launches(sample: Panel) -> NDArray[np.bool_]:
    """Newcomers, less the old slow sellers whose first sale in the data came late by chance.

    The chance is that all of a series' later units would have missed the time before its first.
    """
    units, periods = (each.sum(axis=1) for each in evidence(sample))
    chance = ratio(periods, periods + sample.launch_period.clip(0), 1) ** units
    chance *= sample.starts_with_sale
    is_launch = newcomers(sample)
    # Judged apart, as the listed ones may be all true where the others are all old.
    for rows in (is_launch & sample.has_launch_date, is_launch & ~sample.has_launch_date):
        is_launch[rows] = scipy.stats.false_discovery_control(chance[rows]) <= _FALSE_LAUNCHES
    return is_launch


@once_a_panel
def is_new(panel: Panel) -> NDArray[np.bool_]:
    """Launched in sight of the data, and not yet on sale for long enough to stand alone."""
    grace = periods_in(_GRACE_WEEKS, panel.calendar.grain)
    observed = ~np.isnan(panel.demand)
    in_sight = (panel.launch_period > 1) | ~observed.any(axis=1)
    return in_sight & ((panel.open_share * observed).sum(axis=1) < grace)


def with_prior(panel: Panel, prior: Floats, own: Floats, pending_units: Floats) -> Floats:
    """For new series, the mean of the prior, a model's forecast and the rate in the latest days.

    Each counts for the time that it rests on, as in a gamma-Poisson model. The prior's time
    shrinks to nothing over the first four weeks on sale.
    """
    seen = evidence(panel)[1].sum(axis=1)
    grace = periods_in(_GRACE_WEEKS, panel.calendar.grain)
    fading = np.maximum(1 - (seen + panel.pending_periods) / grace, 0)
    worth = ratio(_PRIOR_UNITS * fading, prior.max(axis=1))
    units = worth[:, None] * prior + seen[:, None] * own + pending_units[:, None]
    return ratio(units, (worth + seen + panel.pending_periods)[:, None], own)


@once_a_panel
def survival(panel: Panel) -> Floats:
    """By series and horizon: 1 while a series lives, 0 once it is dead.

    It is dead after 13 weeks without a sale, if that is over twice its longest earlier pause and
    too long to be chance. A discontinued one sells off, halving every two weeks.
    """
    grain = panel.calendar.grain
    unsold = np.pad(periods_unsold(panel.demand), ((0, 0), (1, 0)))
    silence = unsold[:, -1]
    sold = panel.demand > 0
    after_first_sale = np.cumsum(sold, axis=1) > 1
    longest_pause = np.max(unsold[:, :-1] * (sold & after_first_sale), axis=1, initial=0)
    chance = ratio(sold.sum(axis=1), (~np.isnan(panel.demand)).sum(axis=1) - silence + 2)
    dead = (silence >= max(periods_in(_DEAD_WEEKS, grain), 2)) & (silence > 2 * longest_pause)
    dead &= (1 - chance) ** silence < 1e-3
    dead |= panel.discontinued & ((silence >= periods_in(_GRACE_WEEKS, grain)) | ~sold.any(axis=1))
    days_ahead = np.cumsum(panel.calendar.days[panel.history :])
    sell_off = np.where(panel.discontinued[:, None], 0.5 ** (days_ahead / 14), 1)
    return sell_off * ~dead[:, None]


@once_a_panel
def comebacks(panel: Panel) -> Floats:
    """By series and horizon, what a product that is out of season will sell when it returns.

    That is one which is not selling now and was not a year ago. It gets the lower of what it sold
    around each period in the last two years, so a single season counts for nothing. Nor do a slow
    seller's few sales, which fall in the same month twice by chance.
    """
    year, quiet = round(PERIODS_A_YEAR[panel.calendar.grain]), periods_in(8, panel.calendar.grain)
    if panel.history <= year:
        return np.zeros((len(panel), panel.horizon))
    unsold = periods_unsold(panel.demand) >= quiet
    resting = unsold[:, -1] & unsold[:, -1 - year] & ~panel.discontinued
    units = np.pad(np.nan_to_num(panel.demand), ((0, 0), (0, panel.horizon)))
    around = uniform_filter1d(units, periods_in(3, panel.calendar.grain))
    in_both_years = np.nan_to_num(np.minimum(around, shifted(around, year))).clip(0)
    has_season = in_both_years[:, panel.history - year : panel.history].sum(axis=1) > _SEASON_UNITS
    return (resting & has_season)[:, None] * shifted(in_both_years, year)[:, panel.history :]


def _ages_ahead(panel: Panel) -> NDArray[np.int64]:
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


def _shrunk_means(
    values: Floats, group: NDArray[np.int64], prior: Floats, strength: float
) -> Floats:
    totals = group_sums(values, group, len(prior))[:, 0]
    counts = group_sums(~np.isnan(values), group, len(prior))[:, 0]
    return (totals + strength * prior) / (counts + strength)

"""Summaries of series in rows, where NaN is a period that was not observed."""

import numpy as np
from scipy.ndimage import convolve1d
from scipy.sparse import csr_array

from demandhouse.forecasting.panel import Flags, Floats, Indices
from demandhouse.forecasting.scales import MEDIUM

type Numbers = Floats | Indices | np.float64 | np.int64
_CELLS_A_BLOCK, _FEWEST_ROWS_A_BLOCK = 100_000, 500


def ratio(top: Numbers, bottom: Numbers, otherwise: Floats | float = 0.0) -> Floats:
    """`top / bottom` where the bottom is positive."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(bottom > 0, np.divide(top, bottom), otherwise)


def recent_mean(demand: Floats, periods: int) -> Floats:
    """The mean of each row's last observed periods, however long ago they were; 0 with none."""
    observed = ~np.isnan(demand)
    recent = observed & (np.cumsum(observed[:, ::-1], axis=1)[:, ::-1] <= periods)
    return ratio(np.where(recent, demand, 0).sum(axis=1), recent.sum(axis=1))


def flat(level: Floats, horizon: int) -> Floats:
    return np.repeat(level[:, None], horizon, axis=1)


def shifted(values: Floats, periods: int) -> Floats:
    """At each period, the value that many periods earlier; NaN beyond the ends."""
    reach, width = abs(periods), values.shape[1]
    padded = np.pad(values, ((0, 0), (reach, reach)), constant_values=np.nan)
    return padded[:, reach - periods :][:, :width]


def running_mean(values: Floats, half_life: float) -> Floats:
    """At each period, the exponentially weighted mean of what was observed so far; NaN before it.

    An unobserved period does not age the others, so a long gap leaves the mean as it was.
    """
    means = np.empty(values.shape)
    # A block of series at a time, which stays in the processor's cache.
    rows = max(_CELLS_A_BLOCK // max(values.shape[1], 1), _FEWEST_ROWS_A_BLOCK)
    for start in range(0, len(values), rows):
        block = slice(start, start + rows)
        means[block] = _running_means(values[block].T, 0.5 ** (1 / half_life)).T
    return means


def latest_mean(values: Floats, half_life: float) -> Floats:
    """One a row: the running mean at the origin, or NaN with no history."""
    return running_mean(values, half_life)[:, -1] if values.size else np.full(len(values), np.nan)


def _running_means(by_period: Floats, keep: float) -> Floats:
    sums = np.empty((len(by_period), 2, by_period.shape[1]))
    totals, weights = sums[:, 0], sums[:, 1]
    totals[:] = by_period
    is_missing = np.isnan(totals)
    totals[is_missing], weights[:] = 0, ~is_missing
    for before, now, decay in zip(sums, sums[1:], np.where(is_missing[1:], 1, keep), strict=False):
        now += decay * before
    with np.errstate(invalid="ignore"):
        return totals / weights


def steady_level(recent: Floats, longer: Floats) -> Floats:
    """Mostly the last few periods' mean, with enough of the past to outlast a pause."""
    return recent + 0.1 * (longer - recent)


def noise_variance(demand: Floats, lag: int = 1) -> Floats:
    """One a series, from its recent steps between periods, which a drifting level hardly moves."""
    return latest_mean((demand - shifted(demand, lag)) ** 2 / 2, MEDIUM * lag)


def surrounding_mean(values: Floats, reach: int) -> Floats:
    """The mean of the observed periods within reach on both sides, less the period itself."""
    window = np.r_[np.ones(reach), 0, np.ones(reach)]
    totals = convolve1d(np.nan_to_num(values), window, mode="constant")
    counts = convolve1d((~np.isnan(values)).astype(float), window, mode="constant")
    return ratio(totals, counts, np.nan)


def periods_unsold(demand: Floats) -> Floats:
    """At each period, the observed periods since the last sale."""
    zeros = np.cumsum(demand == 0, axis=1)
    return (zeros - np.maximum.accumulate(np.where(demand > 0, zeros, 0), axis=1)).astype(float)


def before_its_end(demand: Floats) -> Floats:
    """With NaN for a last run of zeros too long to be chance, and the period it began in."""
    sales_to_come = np.cumsum(demand[:, ::-1] > 0, axis=1)[:, ::-1]
    zeros = ((sales_to_come == 0) & (demand == 0)).sum(axis=1)
    # A zero is about as surprising as a geometric count's, in logs, and half as much again.
    rate = recent_mean(np.where(sales_to_come == 0, np.nan, demand), 13)
    is_over = 1.5 * np.log1p(rate) * zeros >= 5
    is_last = (sales_to_come == 1) & (demand > 0) & (sales_to_come[:, :1] > 1)
    return np.where(is_over[:, None] & ((sales_to_come == 0) | is_last), np.nan, demand)


def summing(group: Indices, groups: int) -> csr_array:
    """The matrix that adds rows up by group. Those of group -1 are left out."""
    rows = np.flatnonzero(group >= 0)
    return csr_array((np.ones(len(rows)), (group[rows], rows)), (groups, len(group)))


def group_sums(values: Floats | Flags, group: Indices, groups: int) -> Floats:
    """Rows added up by group, with NaN as 0."""
    columns = np.nan_to_num(values).reshape(len(group), np.prod(values.shape[1:], dtype=int))
    return (summing(group, groups) @ columns).reshape(groups, *values.shape[1:])


def rows_for(table: Floats, group: Indices, unseen: Floats | float) -> Floats:
    """Each series' row of a table learned by group. A group the sample lacked gets `unseen`."""
    padded = np.concatenate([table, np.broadcast_to(unseen, (1, *table.shape[1:]))])
    return padded[np.minimum(group, len(table))]


def places_in(known: Indices, keys: Indices) -> Indices:
    """Each key's place among the sorted known ones, or the place after the last if unknown."""
    return np.where(np.isin(keys, known), np.searchsorted(known, keys), len(known))

"""Sharing out stock that may not be enough."""

import numpy as np

from demandhouse.forecasting.panel import Floats


def at_equal_risk(needs: Floats, wants: Floats, stock: float, step: float) -> Floats:
    """Each claimant's units, at most what it wants. `needs` is claimant by path.

    All get the same quantile of their needs, the highest that the stock allows. If it falls short
    of even their least needs, they share in proportion to those.
    """
    if wants.sum() <= stock + 1e-9:
        return wants
    by_risk = np.clip(np.ceil(np.round(np.sort(needs) / step, 6)) * step, 0, wants[:, None])
    ladder = np.column_stack([np.zeros(len(wants)), by_risk, wants])
    totals = ladder.sum(axis=0)
    whole_stock = np.floor(round(stock / step, 6)) * step
    rung = np.searchsorted(totals, whole_stock + 1e-9) - 1
    below, above = ladder[:, rung], ladder[:, rung + 1]
    rest = (above - below) * (whole_stock - totals[rung]) / (totals[rung + 1] - totals[rung])
    return below + np.diff(np.round(np.cumsum(rest) / step), prepend=0) * step


def in_turn(held: Floats, wanted: float) -> Floats:
    """What each holder gives, if each gives all it has before the next is asked."""
    return np.diff(np.minimum(np.cumsum(held), wanted), prepend=0)

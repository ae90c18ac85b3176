"""A product and its successors are each forecast as the whole family, and share that out later."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from demandhouse.forecasting.history import before_its_end
from demandhouse.forecasting.panel import Floats, Indices, Panel

_FROM_THE_LEADER = (
    *("demand", "lost_units", "open_share", "stockout_share"),
    *("orders", "concentration", "lateness", "price"),
)
_JOINED = (
    *_FROM_THE_LEADER,
    "launch_period",
    "starts_with_sale",
    "pending_units",
    "pending_periods",
)
# Listed prices are steps from one product's own earlier price.
_NOT_INHERITED = ("listed", "log_price")


def as_families(panel: Panel, members: Panel, families: NDArray[np.str_]) -> Panel:
    """`members` holds every series of the panel's families, and `families` names each one's."""
    arrays = {name: getattr(panel, name).copy() for name in _JOINED}
    inputs = sorted((panel.known_ahead.keys() | members.known_ahead.keys()) - set(_NOT_INHERITED))
    known_ahead = {name: panel.planned(name).copy() for name in inputs}
    for name in np.unique(families):
        rows = np.flatnonzero(families == name)
        family = members.take(rows[np.argsort(members.launch_period[rows], kind="stable")])
        leader = _leaders(family)
        joined = _joined(family, leader)
        for row in np.flatnonzero(np.isin(panel.series, family.series)):
            for field, values in joined.items():
                arrays[field][row] = values
            for field, planned in known_ahead.items():
                planned[row, : panel.history] = _of_leaders(family.planned(field), leader)
            if panel.series[row] != family.series[0]:
                arrays["demand"][row] = _without_the_gap(joined["demand"], panel.launch_period[row])
    return replace(panel, known_ahead=panel.known_ahead | known_ahead, **arrays)


def _leaders(family: Panel) -> Indices:
    """By period, and for the one that has begun: the newest member that was on sale as it began."""
    launched = family.launch_period[:, None] < np.arange(family.history + 1)
    return np.maximum(launched.sum(axis=0) - 1, 0)


def _of_leaders(values: Floats, leader: Indices) -> Floats:
    return values[leader[:-1], np.arange(len(leader) - 1)]


def _joined(family: Panel, leader: Indices) -> dict[str, Floats]:
    """The leader says whether a period shows demand. What the others lost, it may have sold."""
    joined = {name: _of_leaders(getattr(family, name), leader) for name in _FROM_THE_LEADER}
    sold = np.nan_to_num(family.demand - family.lost_units)
    joined["demand"] += sold.sum(axis=0) - _of_leaders(sold, leader)
    is_pending = (family.pending_periods <= 1) | (np.arange(len(family)) == leader[-1])
    return joined | {
        "launch_period": family.launch_period[0],
        "starts_with_sale": family.starts_with_sale[0],
        "pending_units": family.pending_units @ is_pending,
        "pending_periods": family.pending_periods[leader[-1]],
    }


def _without_the_gap(demand: Floats, launch: int) -> Floats:
    """If the old product ran out before the new one came, nobody had stopped wanting it."""
    start = max(launch, 0)
    return np.r_[before_its_end(demand[None, :start])[0], demand[start:]]

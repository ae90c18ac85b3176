"""A seeded chain with a warehouse, run day by day. It is synthetic, and says nothing of accuracy.

Arrays are store by SKC, with the day or the week first where there is one.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.panel import Floats

LEAD_DAYS = 14
TRANSFER_DAYS = 2
_WEEKDAYS = np.array([0.85, 0.85, 0.9, 0.9, 1.05, 1.3, 1.15])


@dataclass
class Chain:
    """The warehouse is the last row."""

    on_hand: Floats
    due: Floats  # from the supplier, by day from the start


# From a Monday's number and the chain that morning: what each place buys, and each store is sent.
Policy = Callable[[int, Chain], tuple[Floats, Floats]]


def draw_demand(weeks: int, stores: int, rates: Floats) -> Floats:
    """Overdispersed counts around a level that wanders, for each SKC and for each store."""
    random = np.random.default_rng(0)
    drift = np.zeros((weeks, stores, len(rates)))
    for week in range(1, weeks):
        shocks = random.normal(0, 0.04, len(rates)) + random.normal(0, 0.03, drift.shape[1:])
        drift[week] = 0.9 * drift[week - 1] + shocks
    level = np.linspace(0.6, 1.4, stores)[:, None] * rates * np.exp(np.repeat(drift, 7, axis=0))
    expected = level * np.tile(_WEEKDAYS, weeks)[:, None, None]
    return random.poisson(expected * random.gamma(10, 0.1, expected.shape)).astype(float)


def run(policy: Policy, demand: Floats, weeks: range) -> tuple[Floats, Floats]:
    """By week: what each store lost, and the mean stock on shelves and in vans."""
    start = 7 * weeks.start
    opening = np.pad(demand[start - 21 : start].sum(axis=0), ((0, 1), (0, 0)))
    chain = Chain(opening, np.zeros((len(demand) + LEAD_DAYS, *opening.shape)))
    lost, stock = [], []
    for day in range(start, 7 * weeks.stop):
        if day % 7 == 0:
            bought, in_vans = policy(day // 7, chain)
            chain.due[day + LEAD_DAYS] += bought
            chain.on_hand[-1] -= in_vans.sum(axis=0)
        chain.on_hand += chain.due[day]
        if day % 7 == TRANSFER_DAYS:
            chain.on_hand[:-1] += in_vans
            in_vans = 0 * in_vans
        assert chain.on_hand.min() >= 0, "more was sent than the warehouse had"
        sold = np.minimum(chain.on_hand[:-1], demand[day])
        chain.on_hand[:-1] -= sold
        lost.append(demand[day] - sold)
        stock.append([chain.on_hand.sum(), in_vans.sum()])
    by_week = (len(weeks), 7, *demand.shape[1:])
    return np.reshape(lost, by_week).sum(axis=1), np.reshape(stock, (len(weeks), 7, -1)).mean(
        axis=1
    )

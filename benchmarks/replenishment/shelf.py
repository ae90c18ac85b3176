"""A lost-sales simulation on the VN2 challenge's terms. Arrays are series by week."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.panel import Floats

LEAD_WEEKS = 2
LOST_UNIT_COST = 1.0
HOLDING_COST = 0.2  # a unit on hand at the end of a week


@dataclass(frozen=True)
class Stock:
    on_hand: Floats
    arriving: tuple[Floats, ...]  # at the start of each coming week


# From a week's number and the stock before it, the units to order.
Policy = Callable[[int, Stock], Floats]


@dataclass(frozen=True)
class Outcome:
    lost_cost: float
    holding_cost: float
    service_level: float  # the share of series-weeks that lost no sale
    fill_rate: float  # the share of demand met
    closing: Stock

    @property
    def cost(self) -> float:
        return self.lost_cost + self.holding_cost


def replay(policy: Policy, demand: Floats, weeks: range, opening: Stock) -> Outcome:
    """An order is placed just before each week, and arrives after LEAD_WEEKS whole weeks."""
    on_hand, arriving = opening.on_hand, list(opening.arriving)
    lost, held = [], []
    for week in weeks:
        arriving.append(policy(week, Stock(on_hand, tuple(arriving))))
        left = on_hand + arriving.pop(0) - demand[:, week]
        on_hand = np.maximum(left, 0)
        lost.append(on_hand - left)
        held.append(on_hand)
    return Outcome(
        lost_cost=LOST_UNIT_COST * np.sum(lost),
        holding_cost=HOLDING_COST * np.sum(held),
        service_level=np.mean(np.array(lost) == 0),
        fill_rate=1 - np.sum(lost) / demand[:, weeks].sum(),
        closing=Stock(on_hand, tuple(arriving)),
    )


def weeks_of_average(k: float, seen: Floats) -> Policy:
    """Tops up to k weeks of the 13-week average. `seen` is NaN in weeks out of stock."""

    def order(week: int, stock: Stock) -> Floats:
        recent = seen[:, week - 13 : week]
        average = np.nansum(recent, axis=1) / np.maximum(np.isfinite(recent).sum(axis=1), 1)
        return np.maximum(np.round(k * average) - stock.on_hand - np.sum(stock.arriving, 0), 0)

    return order

"""The orders and top-ups that later reviews will make, if demand is as expected."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.special import ndtri

from demandhouse.config.settings import ReplenishmentSettings
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.replenishment.lines import Days, Line


class LaterOrders:
    """Today's rule without its paths: safety stock follows the square root of demand.

    Arrays are by line. `today` holds each line's terms, and its figures in fct_replenishment.
    """

    def __init__(
        self, lines: list[Line], today: pa.Table, days: int, settings: ReplenishmentSettings
    ) -> None:
        self._review = settings.review_days
        self._terms = {name: today[name].to_numpy() for name in _TERMS}
        self.lead_days, self.transfer_days = self._terms["lead_days"], self._terms["transfer_days"]
        self._rows = np.arange(len(lines))
        self._sku = np.unique([line.sku for line in lines], return_inverse=True)[1]
        self._skc = np.unique([line.skc for line in lines], return_inverse=True)[1]
        row_of = {(line.sku, line.store): row for row, line in enumerate(lines)}
        self._buyer = np.array(
            [row_of.get((line.sku, line.warehouse or line.store), -1) for line in lines]
        )
        self._is_buyer = self._buyer == self._rows
        self._is_supplied = (self._buyer >= 0) & ~self._is_buyer & ~self._terms["is_warehouse"]

        calendar = np.arange(days + 2 * self._review + self.transfer_days.max() + 2)
        self._demand = np.array([line.demand(calendar) for line in lines])
        self._demand_to_the_end = np.array([line.demand(line.selling_days) for line in lines])
        returns = [_returns(line, calendar, settings.return_days) for line in lines]
        self._supply = np.array([line.delivered(calendar) for line in lines]) + returns
        self._safety_factor = ratio(
            np.maximum(self._terms["safety_stock"], 0),
            np.sqrt(self._terms["demand_units"]),
            np.maximum(ndtri(self._terms["service_level"]), 0) * (self._terms["unit_step"] == 1),
        )

    def purchases(self, day: int, stock: Floats) -> Floats:
        """What arrives from the supplier on a day, beyond today's order."""
        terms, since = self._terms, day - self.lead_days
        is_due = self._is_buyer & terms["may_buy"] & (since > 0) & (since % self._review == 0)
        is_due &= day < np.minimum(terms["selling_days"], terms["buying_days"])
        if not is_due.any():
            return np.zeros(len(stock))
        wait = -day % self._review + self.transfer_days
        gap, demand, safety = self._gap(day, stock, np.where(self._is_supplied, wait, 0))
        is_wanted = self._is_supplied & terms["may_buy"]
        store_needs = self._by_buyer(np.maximum(gap + safety, 0) * is_wanted)
        pool_demand = demand + self._by_buyer(demand * is_wanted)
        covered = pool_demand * (1 + self.lead_days / self._review)
        own_safety = self._safety_factor * np.sqrt(covered) - self._by_buyer(safety * is_wanted)
        overflow = self._by_buyer(stock * (terms["is_warehouse"] & ~self._is_buyer))
        needed = np.maximum(gap + store_needs + np.maximum(own_safety, 0) - overflow, 0) * is_due
        to_the_end = self._sku_total(self._demand_to_the_end - self._demand[:, day])
        return self._in_packs(needed, pool_demand * is_due, to_the_end)

    def top_ups(self, day: int, stock: Floats) -> Floats:
        """What leaves the warehouses on a day: above 0 for a store, and below for its sender."""
        if day % self._review or not self._is_supplied.any():
            return np.zeros(len(stock))
        gap, _, safety = self._gap(day, stock, self.transfer_days * self._is_supplied)
        wants = np.maximum(gap + safety, 0) * (self._is_supplied & self._terms["is_trading"])
        held = np.minimum(-gap, stock).clip(0) * (self._terms["is_warehouse"] & (self._buyer >= 0))
        all_wants, all_held = self._by_buyer(wants), self._by_buyer(held)
        sent = np.minimum(all_wants, all_held)
        return (
            wants * ratio(sent, all_wants)[self._buyer] - held * ratio(sent, all_held)[self._buyer]
        )

    def _gap(self, day: int, stock: Floats, wait: Days) -> tuple[Floats, Floats, Floats]:
        """What is lacking for a review from `wait` days on; that review's demand; its safety stock.

        `stock` has this day's deliveries and returns in it. Below 0, it is owed, and not lost.
        """
        rows, arrival, end = self._rows, day + wait, day + wait + self._review
        demand, supply = self._demand, self._supply

        def deficit(until: Days) -> Floats:
            coming = np.maximum(supply[rows, until] - supply[:, day + 1], 0)
            return demand[rows, until] - demand[:, day] - coming - stock

        covered = demand[rows, end] - demand[rows, arrival]
        safety = self._safety_factor * np.sqrt(covered * (1 + self.transfer_days / self._review))
        lost = np.maximum(deficit(arrival) + np.minimum(stock, 0), 0)
        return deficit(end) - lost, covered, safety

    def _by_buyer(self, values: Floats) -> Floats:
        return np.bincount(self._buyer + 1, values, len(values) + 1)[1:].astype(float)

    def _sku_total(self, values: Floats) -> Floats:
        return np.bincount(self._sku, values)[self._sku].astype(float)

    def _skc_total(self, values: Floats) -> Floats:
        return np.bincount(self._skc, values)[self._skc].astype(float)

    def _in_packs(self, needed: Floats, demand: Floats, to_the_end: Floats) -> Floats:
        """As int_sku_purchases and int_purchases do. Less than half a unit is not ordered."""
        terms, total = self._terms, self._sku_total(needed)
        whole = np.round(total / terms["unit_step"]) * terms["unit_step"]
        purchase = self._whole_packs(np.maximum(whole, terms["minimum_order"])) * (whole > 0)
        purchase *= ~self._can_wait(purchase, whole, to_the_end)

        # A line's part of its SKU, so that each size counts once in its SKC's totals.
        weights = demand + 1e-9 * needed
        part = ratio(weights, self._sku_total(weights))
        if terms["skc_minimum_order"].any():
            takes = (purchase > 0) | (whole == 0) & (terms["minimum_order"] <= terms["pack_size"])
            bought, wanted, sold = (
                self._skc_total(each * part * takes) for each in (purchase, whole, to_the_end)
            )
            lack = np.maximum(terms["skc_minimum_order"] - bought, 0) * (bought > 0)
            share = ratio(self._sku_total(weights), self._skc_total(weights * takes)) * takes
            purchase += self._whole_packs(lack * share)
            purchase *= (lack == 0) | ~self._can_wait(bought + lack, wanted, sold)
        extra = np.maximum(purchase - total, 0) * part
        return needed * np.minimum(ratio(purchase, total), 1) + extra

    def _whole_packs(self, units: Floats) -> Floats:
        return np.ceil(np.round(units / self._terms["pack_size"], 6)) * self._terms["pack_size"]

    def _can_wait(self, purchase: Floats, needed: Floats, to_the_end: Floats) -> NDArray[np.bool_]:
        holding = (purchase - needed) / 2 * self._terms["holding_cost"] * self._review / 7
        is_dear = self._terms["shortage_cost"] * needed < holding
        return is_dear | (purchase > 2 * np.maximum(to_the_end, needed))


_TERMS = (
    *("is_warehouse", "may_buy", "is_trading", "selling_days", "lead_days", "transfer_days"),
    *("buying_days", "holding_cost", "shortage_cost", "skc_minimum_order"),
    *("unit_step", "pack_size", "minimum_order", "service_level", "safety_stock", "demand_units"),
)


def _returns(line: Line, days: Days, return_days: int) -> Floats:
    """Running totals, if all demand is met."""
    earlier = line.returns_due * np.minimum(days / return_days, 1)
    return earlier + line.return_rate * line.demand(days - return_days)

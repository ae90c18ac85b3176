"""A warehouse and the stores that it supplies: today's top-ups, and one purchase for them all."""

from dataclasses import dataclass, replace

import numpy as np

from demandhouse.config.settings import ReplenishmentSettings
from demandhouse.forecasting.panel import Floats
from demandhouse.replenishment.costs import days_for_costs, service_level
from demandhouse.replenishment.lines import Line
from demandhouse.replenishment.outlook import Need, Outlook, arrivals, with_deliveries
from demandhouse.replenishment.paths import Day, draw, pooled
from demandhouse.replenishment.sharing import at_equal_risk, in_turn
from demandhouse.replenishment.shelf import Shelf, quantile, round_up

# The part of the risk that is left to the warehouse. With none, it could never run out.
_WAREHOUSE_SHARE = 0.2
_MOST_WAREHOUSE_RISK = 0.01


@dataclass(frozen=True)
class _Store:
    line: Line
    shelf: Shelf
    level: float
    given: float = 0.0

    @property
    def top_up_level(self) -> float:
        return self.level + min(_WAREHOUSE_SHARE * (1 - self.level), _MOST_WAREHOUSE_RISK)


def plan_pool(
    warehouses: list[Line], outlets: list[Line], settings: ReplenishmentSettings
) -> list[Outlook]:
    """The first warehouse buys. The rest only hold stock, which is drawn on after its own."""
    main, review = warehouses[0], settings.review_days
    # What a warehouse sells itself is a store with no stock of its own and no journey.
    counters = [
        replace(each, stock=0, deliveries=[], transfer_days=0)
        for each in warehouses
        if each.periods
    ]
    stores = _draw_stores([*outlets, *counters], main, settings)

    needs = np.array([store.shelf.needed(*_top_up_days(store.line, review)) for store in stores])
    wants = np.array(
        [
            round_up(quantile(row, store.top_up_level), main.unit_step)
            for store, row in zip(stores, needs, strict=True)
        ]
    )
    held = np.array(
        [0 if each.stock is None else each.stock + each.due_today for each in warehouses]
    )
    given = at_equal_risk(needs, np.maximum(wants, 0), held.sum(), main.unit_step)[: len(outlets)]
    sent = in_turn(held, given.sum())

    end = _shipped_on(main.lead_days, review) + review
    outlooks = [
        _store_outlook(store, want, units, review, end)
        for store, want, units in zip(stores, wants, given, strict=False)
    ]
    topped_up = [
        replace(store, shelf=store.shelf.receiving(store.line.transfer_days, units), given=units)
        for store, units in zip(stores, [*given, *np.zeros(len(counters))], strict=True)
    ]
    purchase = _purchase(warehouses, topped_up, given.sum(), review)
    purchase.transfer_units = -sent[0]
    purchase.pooled_units -= sent[1:].sum()
    overflows = [
        Need(
            each.store,
            each.sku,
            purchase.cover_days,
            purchase.service_level,
            needed_units=units - (each.stock or 0) - float(each.delivered(end)),
            due_units=float(each.delivered(end)),
            transfer_units=-units,
        )
        for each, units in zip(warehouses[1:], sent[1:], strict=True)
    ]
    return [*outlooks, *map(Outlook, warehouses, [purchase, *overflows])]


def _shipped_on(arrival: Day, review_days: int) -> Day:
    """Goods leave the warehouse at the first review that finds them there."""
    return -(-arrival // review_days) * review_days


def _top_up_days(line: Line, review_days: int) -> tuple[int, int]:
    return line.transfer_days, line.transfer_days + review_days


def _draw_stores(lines: list[Line], main: Line, settings: ReplenishmentSettings) -> list[_Store]:
    review = settings.review_days
    last = _shipped_on(int(np.max(arrivals(main, review)[1])), review) + review
    journeys = {0, *(line.transfer_days for line in lines)}
    days = [day + journey for day in range(0, last + 1, review) for journey in journeys]
    days += [day for journey in journeys for day in days_for_costs(main, journey, review)]
    days = with_deliveries(days, lines)
    stores = []
    for seed, line in enumerate(lines, 1):
        journey = line.transfer_days
        paths = draw(line, days, supplied_on=journey, return_days=settings.return_days, seed=seed)
        shelf = Shelf.holding(paths, (line.stock or 0) + line.delivered(paths.days))
        stores.append(_Store(line, shelf, service_level(line, shelf, journey, review)))
    return stores


def _store_outlook(store: _Store, want: float, given: float, review: int, last: Day) -> Outlook:
    line, paths = store.line, store.shelf.paths
    arrival, end = _top_up_days(line, review)
    need = Need(
        line.store,
        line.sku,
        end,
        store.level,
        needed_units=want - given,
        demand_units=float(line.demand(end)),
        lost_units=store.shelf.lost_by(arrival).mean(),
        returned_units=paths.returned(end),
        due_units=float(line.delivered(end)),
        transfer_units=given,
    )
    shelf = store.shelf.receiving(arrival, given)
    need.note_risk(shelf, end)
    surplus = -quantile(store.shelf.needed(0, last + arrival), store.level)
    return Outlook(line, need, shelf.needed(arrival, end), surplus)


def _purchase(warehouses: list[Line], stores: list[_Store], sent: float, review: int) -> Need:
    """The least that keeps the stores' mean risk within their service level.

    The pool is run forward as one shelf, until the last review that this order must serve. Its
    stock is then shared out at equal risk, before anyone knows which store will sell most (Eppen
    and Schrage, 1981). So a store whose demand ranks r among its paths has enough if the pool has
    the sum of all the stores' rth demands.
    """
    main = warehouses[0]
    first, following = (_shipped_on(day, review) for day in arrivals(main, review))
    following = np.maximum(following, first + review)
    end = int(_shipped_on(main.lead_days, review)) + review
    due = [float(each.delivered(end - review + 1)) for each in warehouses]
    elsewhere = sum(each.stock or 0 for each in warehouses[1:]) + sum(due[1:])
    left = sum(each.stock or 0 for each in warehouses) - sent
    need = Need(main.store, main.sku, end, main.service_level, due_units=due[0])
    need.pooled_units, need.needed_units = elsewhere, -left - sum(due)

    served = [store for store in stores if _is_served(store, end)]
    if not served:
        return need
    journey = sorted(store.line.transfer_days for store in served)[len(served) // 2]
    shelf = _as_one_shelf(warehouses, served, left, journey, review)
    needed = shelf.needed(first + journey, following + journey)
    last_review = following - review
    demands = np.array(
        [_between(s.shelf, last_review, following + s.line.transfer_days) for s in served]
    )
    ranks = np.argsort(np.argsort(demands, kind="stable"), kind="stable")
    to_share = np.sort(demands).sum(axis=0)[ranks]
    enough = needed - _between(shelf, last_review, following + journey) + to_share
    top_up_levels = np.array([[store.top_up_level] for store in served])
    enough[ranks >= np.ceil(top_up_levels * ranks.shape[1])] = np.inf

    need.cover_days, need.service_level = end + journey, float(np.mean([s.level for s in served]))
    need.needed_units = round_up(quantile(enough, need.service_level), main.unit_step)
    need.lost_units = shelf.lost_by(first + journey).mean()
    need.unserved_units = np.maximum(needed, 0).mean()
    need.note_risk(shelf, end + journey)
    for store in served:
        line, until = store.line, end + store.line.transfer_days
        need.demand_units += float(line.demand(until))
        need.returned_units += store.shelf.paths.returned(until)
        need.pooled_units += (line.stock or 0) + float(line.delivered(until)) + store.given
    return need


def _is_served(store: _Store, end: int) -> bool:
    """A store with enough of its own neither needs the purchase nor can pass its surplus on."""
    until = end + store.line.transfer_days
    is_wanted = store.line.may_buy or store.line.is_warehouse
    return is_wanted and quantile(store.shelf.needed(0, until), store.level) > 0


def _as_one_shelf(
    warehouses: list[Line], stores: list[_Store], left: float, journey: int, review: int
) -> Shelf:
    paths = pooled([store.shelf.paths for store in stores])
    shelf = Shelf(paths, np.sum([store.shelf.deficit for store in stores], axis=0))
    for day, units in [(0, left), *(each for line in warehouses for each in line.deliveries)]:
        shelf = shelf.receiving(int(_shipped_on(int(day), review)) + journey, units)
    return shelf


def _between(shelf: Shelf, first: Day, end: Day) -> Floats:
    return shelf.paths.until(end) - shelf.paths.until(first)

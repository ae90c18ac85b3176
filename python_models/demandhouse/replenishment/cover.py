"""How long stock lasts on expected demand, with no new order."""

from functools import reduce

import numpy as np

from demandhouse.config.settings import ReplenishmentSettings
from demandhouse.replenishment.lines import Line
from demandhouse.replenishment.outlook import Need

_YEAR = np.arange(366)
_CENTURY = np.r_[_YEAR, 36_500]


def note_cover(
    need: Need, holders: list[Line], stores: list[Line], settings: ReplenishmentSettings
) -> None:
    """Of the holders' stock, against their own demand and what the stores' stock leaves unmet."""
    forecast_days = max(line.forecast_days for line in (*holders, *stores))
    deliveries = [day for line in holders for day, _ in line.deliveries if day < forecast_days]
    overstock_days = 7 * settings.overstock_weeks
    days = np.append(_CENTURY, [overstock_days, overstock_days + int(max(deliveries, default=0))])
    demand = reduce(np.add, (_net_demand(line, days) for line in holders))
    for line in stores:
        demand += np.maximum(_net_demand(line, days) - (line.stock or 0) - line.delivered(days), 0)
    soon, after_deliveries = demand[-2:]
    stock = sum(line.stock or 0 for line in holders)
    supply = stock + reduce(np.add, (line.delivered(days) for line in holders))
    on_order = sum(float(line.delivered(max(forecast_days, 1))) for line in holders)

    need.excess_on_hand = stock - soon
    need.excess_units = max(stock - soon, stock + on_order - after_deliveries)
    if (is_short := (demand > supply + 1e-6)[: len(_YEAR)]).any():
        need.stockout_day = int(is_short.argmax()) - 1
    if (is_past := demand[: len(_CENTURY)] > stock + 1e-6).any():
        around = slice(is_past.argmax() - 1, is_past.argmax() + 1)
        need.shelf_days = float(np.interp(stock, demand[around], days[around])) * (stock > 0)


def _net_demand(line: Line, days: np.ndarray) -> np.ndarray:
    return line.demand(days) * (1 - line.return_rate)

"""The synthetic retailer's shelves: what it orders, what it runs out of and what it sells."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from demandhouse.demo.catalogue import products
from demandhouse.demo.demand import as_rows, drawn_demand, ordinary_demand, prices_paid
from demandhouse.demo.planted import DAYS, LAST_SALE_DAY, RETURN_RATE
from demandhouse.forecasting.panel import Floats

_TRADING_DAYS = DAYS.get_loc(LAST_SALE_DAY) + 1
_RETURN_DELAY_DAYS = 5


class _Shelves(NamedTuple):
    sold: Floats
    on_hand: Floats  # at the close of the day
    on_order: Floats


@cache
def _shelves() -> _Shelves:
    """Buyers order on Mondays for ordinary trade, so peaks and supplier outages empty shelves."""
    wanted, ordinary, outages = drawn_demand(), ordinary_demand(), _supplier_outages()
    lead, pack = products()["lead_time_days"].to_numpy(), products()["pack_size"].to_numpy()
    skcs = np.arange(len(lead))
    optimism = np.random.default_rng(5).lognormal(0.6, 0.25, len(skcs))
    so_far = ordinary.cumsum(axis=0)

    shelves = _Shelves(*np.zeros((3, _TRADING_DAYS, *wanted.shape[1:])))
    arrivals = np.zeros_like(wanted)
    stock = np.ceil(ordinary[0] * (lead + 7) * optimism)
    for day in range(_TRADING_DAYS):
        stock = stock + arrivals[day]
        shelves.sold[day] = np.minimum(stock, wanted[day])
        stock = shelves.on_hand[day] = stock - shelves.sold[day]
        if DAYS[day].weekday() == 0:
            target = (so_far[day + lead + 7, :, skcs].T - so_far[day]) * optimism
            short = target + 3 * (target > 0) - stock - arrivals[day + 1 : day + 22].sum(axis=0)
            order = np.ceil(np.maximum(short, 0) / pack) * pack * ~outages[day]
            arrivals[day + lead, :, skcs] += order.T
        shelves.on_order[day] = arrivals[day + 1 : day + 22].sum(axis=0)
    return shelves


def _supplier_outages() -> np.ndarray:
    """Day by SKC: five weeks, once for each product, when it cannot be ordered."""
    start = np.random.default_rng(6).integers(30, _TRADING_DAYS, len(products()))
    since = np.arange(_TRADING_DAYS)[:, None] - start
    return (since >= 0) & (since < 35)


def sales() -> pd.DataFrame:
    """Daily totals. Returns are negative lines, refunded at the price paid and not resold."""
    sold = _shelves().sold
    price = prices_paid()[:_TRADING_DAYS, None, :]
    returned = np.random.default_rng(7).binomial(sold.astype(int), RETURN_RATE).astype(float)
    returns = as_rows(units=-returned, revenue=-returned * price)
    returns["date"] += pd.Timedelta(days=_RETURN_DELAY_DAYS)
    lines = pd.concat([as_rows(units=sold, revenue=sold * price), returns])
    lines = lines[(lines["units"] != 0) & (lines["date"] <= LAST_SALE_DAY)]
    return lines.astype({"units": int}).round({"revenue": 2}).sort_values("date", kind="stable")


def inventory() -> pd.DataFrame:
    """Daily stock of what is on sale, and the last day's stock of everything."""
    shelves = _shelves()
    rows = as_rows(on_hand=shelves.on_hand, on_order=shelves.on_order)
    on_sale = ordinary_demand()[:_TRADING_DAYS].ravel() > 0
    listed = rows[on_sale | (rows["date"] == LAST_SALE_DAY)]
    return listed.astype({"on_hand": int, "on_order": int})

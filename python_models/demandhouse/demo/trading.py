"""The synthetic retailer's shelves: what it orders, what it runs out of and what it sells."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from demandhouse.demo.catalogue import products, skus
from demandhouse.demo.demand import as_rows, drawn_demand, ordinary_demand, prices_paid
from demandhouse.demo.planted import DAYS, LAST_SALE_DAY, RETURN_RATE
from demandhouse.forecasting.panel import Floats

TRADING_DAYS = DAYS.get_loc(LAST_SALE_DAY) + 1
_RETURN_DELAY_DAYS = 5


class Shelves(NamedTuple):
    sold: Floats
    on_hand: Floats  # at the close of the day
    ordered: Floats


@cache
def run_shelves() -> Shelves:
    """Buyers order on Mondays for ordinary trade, so peaks and supplier outages empty shelves."""
    wanted, ordinary, outages = drawn_demand(), ordinary_demand(), _supplier_outages()
    lead, pack = products()["lead_time_days"].to_numpy(), products()["pack_size"].to_numpy()
    skcs = np.arange(len(lead))
    optimism = np.random.default_rng(5).lognormal(0.6, 0.25, len(skcs))
    so_far = ordinary.cumsum(axis=0)

    shelves = Shelves(*np.zeros((3, TRADING_DAYS, *wanted.shape[1:])))
    arrivals = np.zeros_like(wanted)
    stock = np.ceil(ordinary[0] * (lead + 7) * optimism)
    for day in range(TRADING_DAYS):
        stock = stock + arrivals[day]
        shelves.sold[day] = np.minimum(stock, wanted[day])
        stock = shelves.on_hand[day] = stock - shelves.sold[day]
        if DAYS[day].weekday() == 0:
            target = (so_far[day + lead + 7, :, skcs].T - so_far[day]) * optimism
            short = target + 3 * (target > 0) - stock - arrivals[day + 1 : day + 22].sum(axis=0)
            order = np.ceil(np.maximum(short, 0) / pack) * pack * ~outages[day]
            arrivals[day + lead, :, skcs] += order.T
            shelves.ordered[day] = order
    return shelves


def _supplier_outages() -> np.ndarray:
    """Day by SKC: five weeks, once for each product, when it cannot be ordered."""
    start = np.random.default_rng(6).integers(30, TRADING_DAYS, len(products()))
    since = np.arange(TRADING_DAYS)[:, None] - start
    return (since >= 0) & (since < 35)


def sales() -> pd.DataFrame:
    """Daily totals. Returns are negative lines, refunded at the price paid."""
    sold = run_shelves().sold
    price = prices_paid()[:TRADING_DAYS, None, :]
    returned = np.random.default_rng(7).binomial(sold.astype(int), RETURN_RATE).astype(float)
    returns = as_rows(units=-returned, revenue=-returned * price)
    returns["date"] += pd.Timedelta(days=_RETURN_DELAY_DAYS)
    lines = pd.concat([as_rows(units=sold, revenue=sold * price), returns])
    lines = lines[(lines["units"] != 0) & (lines["date"] <= LAST_SALE_DAY)]
    sized = by_size(lines.assign(price=lines["revenue"] / lines["units"]), "units")
    sized["revenue"] = (sized["units"] * sized.pop("price")).round(2)
    return sized[sized["units"] != 0].sort_values("date", kind="stable")


def by_size(rows: pd.DataFrame, column: str) -> pd.DataFrame:
    """A row a SKU, with a column's whole units dealt out at random by the sizes' shares."""
    sized = rows.reset_index(drop=True).reset_index(names="row")
    sized = sized.merge(skus()[["skc", "sku", "share"]])
    place = sized["row"].to_numpy(), sized.groupby("row").cumcount().to_numpy()
    shares = np.zeros((len(rows), place[1].max() + 1))
    shares[place] = sized["share"]
    dealt = np.random.default_rng(8).multinomial(rows[column].abs().astype(int), shares)
    sized[column] = dealt[place] * np.sign(sized[column]).astype(int)
    return sized.drop(columns=["row", "share"])

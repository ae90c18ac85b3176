"""The synthetic retailer's shelf prices and events, planned past the last sale."""

from functools import cache

import numpy as np
import pandas as pd

from demandhouse.demo.catalogue import STORES, products
from demandhouse.demo.planted import DAYS, EVENT_FACTORS, FIRST_DAY
from demandhouse.forecasting.panel import Floats

# From each day on, the share of the tag price that the basic belts and necklaces sell at.
_PRICE_STEPS = {
    FIRST_DAY: 1.0,
    pd.Timestamp("2024-03-04"): 0.85,
    pd.Timestamp("2024-06-03"): 1.0,
    pd.Timestamp("2025-03-17"): 0.8,
    pd.Timestamp("2025-05-26"): 1.0,
    pd.Timestamp("2026-03-02"): 0.85,
}


def prices() -> pd.DataFrame:
    listed = products().query("is_basic and subcategory in ('Belts', 'Necklaces')")
    rows = [
        (day, skc, round(tag_price * share))
        for day, share in _PRICE_STEPS.items()
        for skc, tag_price in zip(listed["skc"], listed["tag_price"], strict=True)
    ]
    return pd.DataFrame(rows, columns=["date", "skc", "price"])


def events() -> pd.DataFrame:
    """One store has a market outside it every month, and another shuts twice for a refit."""
    saturdays = pd.date_range(FIRST_DAY, DAYS[-1], freq="WOM-2SAT")
    mondays = pd.to_datetime(["2024-08-19", "2026-03-16"])
    rows = [("Street market", day, day + pd.Timedelta(days=1), "Shenzhen") for day in saturdays]
    rows += [("closed", day, day + pd.Timedelta(days=3), "Tianjin") for day in mondays]
    return pd.DataFrame(rows, columns=["name", "start_date", "end_date", "store"])


@cache
def shelf_prices() -> Floats:
    """Day by SKC, before promotions."""
    listed = prices().pivot(index="date", columns="skc", values="price")
    by_day = listed.reindex(index=DAYS, columns=products()["skc"]).ffill().to_numpy()
    return np.where(np.isnan(by_day), products()["tag_price"], by_day)


def event_factors() -> Floats:
    """Day by store."""
    factors = pd.DataFrame(1.0, index=DAYS, columns=STORES["store"])
    for name, start, end, store in events().itertuples(index=False):
        factors.loc[start:end, store] *= EVENT_FACTORS[name]
    return factors.to_numpy()

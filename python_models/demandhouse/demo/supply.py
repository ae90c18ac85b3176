"""The synthetic retailer's stock counts and purchase orders."""

import numpy as np
import pandas as pd

from demandhouse.demo.catalogue import SUPPLIED_STORES, WAREHOUSE, products
from demandhouse.demo.demand import as_rows, ordinary_demand
from demandhouse.demo.planted import LAST_SALE_DAY, LATE_SUPPLIER, SUPPLIER_DELAYS
from demandhouse.demo.trading import TRADING_DAYS, by_size, run_shelves

_WAREHOUSE_DAYS = 10  # of its stores' demand
_ORDER_DAYS = 70  # how far back the export of purchase orders goes


def inventory() -> pd.DataFrame:
    """Daily stock of what is on sale, and the last day's stock of everything, everywhere."""
    rows = as_rows(on_hand=run_shelves().on_hand, demand=ordinary_demand()[:TRADING_DAYS])
    is_last = rows["date"] == LAST_SALE_DAY
    supplied = rows[is_last & rows["store"].isin(SUPPLIED_STORES)]
    held = supplied.groupby(["date", "skc"], as_index=False)["demand"].sum()
    held = held.assign(store=WAREHOUSE, on_hand=(_WAREHOUSE_DAYS * held["demand"]).round())
    counts = pd.concat([rows[(rows["demand"] > 0) | is_last], held]).drop(columns="demand")
    return by_size(counts, "on_hand")


def purchase_orders() -> pd.DataFrame:
    """The last weeks' orders, open and received. One supplier is always some days late."""
    rows = as_rows(units=run_shelves().ordered).rename(columns={"date": "order_date"})
    rows = rows[(rows["units"] > 0) & ((LAST_SALE_DAY - rows["order_date"]).dt.days < _ORDER_DAYS)]
    rows = rows.replace({"store": dict.fromkeys(SUPPLIED_STORES, WAREHOUSE)})
    rows = rows.groupby(["order_date", "store", "skc"], as_index=False)["units"].sum()
    rows = by_size(rows, "units").query("units > 0")
    rows = rows.merge(products()[["skc", "supplier", "lead_time_days"]])
    number = rows.groupby(["order_date", "supplier", "store"]).ngroup().to_numpy()
    delay = np.random.default_rng(9).choice(SUPPLIER_DELAYS, number.max() + 1)[number]
    due = rows["order_date"] + pd.to_timedelta(rows.pop("lead_time_days"), unit="D")
    received = due + pd.to_timedelta(delay * (rows["supplier"] == LATE_SUPPLIER), unit="D")
    is_received = received <= LAST_SALE_DAY
    return rows.assign(
        order_id=[f"PO-{1001 + each}" for each in number],
        due_date=due,
        received_units=rows["units"] * is_received,
        received_date=received.where(is_received),
    )

"""The synthetic retailer's wholesale quotes, in the quote paper's columns."""

import numpy as np
import pandas as pd
from scipy.special import expit

from demandhouse.demo.catalogue import products
from demandhouse.demo.planted import FIRST_DAY, LAST_SALE_DAY

LARGEST_DISCOUNT = 0.35
# Log-odds of winning at list price, and what 100% off would add to them.
_REQUEST_TYPES = pd.DataFrame(
    [("Reorder", 0.5, 0.8, 3.0), ("New range", 0.3, -1.4, 9.0), ("Tender", 0.2, -3.2, 14.0)],
    columns=["RFQ_TYPE", "share", "level", "sensitivity"],
)
_OPEN_SHARE = 0.1


def quote_file(count: int = 2_000) -> pd.DataFrame:
    return quotes(count).drop(columns=["level", "sensitivity"])


def true_win_probability(rows: pd.DataFrame, price: pd.Series) -> pd.Series:
    """The planted chance that each of `quotes` is won at this price."""
    return expit(rows["level"] + rows["sensitivity"] * (1 - price / rows["List_Price"]))


def true_margin(rows: pd.DataFrame, price: pd.Series) -> pd.Series:
    """What each of `quotes` is expected to earn at this price."""
    return true_win_probability(rows, price) * (price - rows["unit_cost"]) * rows["RFQ_Qty"].abs()


def best_true_margin(rows: pd.DataFrame) -> pd.Series:
    """What each could earn at best, at any discount that the retailer gives."""
    prices = [rows["List_Price"] * (1 - off) for off in np.linspace(0, LARGEST_DISCOUNT, 141)]
    return pd.concat([true_margin(rows, price) for price in prices], axis=1).max(axis=1)


def quotes(count: int = 2_000) -> pd.DataFrame:
    """A row a line, with what only the simulation knows: its level and sensitivity to price."""
    random = np.random.default_rng(6)
    rows = _requests(count, random)
    goods = products().sample(count, replace=True, random_state=random).reset_index()
    units = goods["pack_size"] * np.ceil(random.lognormal(1.5, 0.8, count)).astype(int)
    discount = random.uniform(-0.05, LARGEST_DISCOUNT, count).clip(0).round(2)
    rows = rows.assign(
        SKU=goods["skc"],
        SKU_Category=goods["subcategory"],
        List_Price=goods["tag_price"],
        RFQ_Price=(goods["tag_price"] * (1 - discount)).round(2),
        RFQ_Qty=units,
        unit_cost=goods["unit_cost"],
        level=rows["level"] - 0.4 * np.log(units / 40),
    )
    is_won = random.uniform(size=count) < true_win_probability(rows, rows["RFQ_Price"])
    is_open = rows["date"] > rows["date"].quantile(1 - _OPEN_SHARE)
    rows["Order_Qty"] = (units * is_won).astype("Int64").mask(is_open)
    # A few slips of the keyboard, for the cleaning to find.
    rows.loc[random.uniform(size=count) < 0.003, "RFQ_Qty"] *= -1
    return rows


def _requests(count: int, random: np.random.Generator) -> pd.DataFrame:
    """Lines in order of date, about two to a request. A few accounts send most of them."""
    request = (random.uniform(size=count) < 0.5).cumsum()
    requests, accounts = request[-1] + 1, 20 + count // 50
    account = (accounts * random.uniform(size=requests) ** 2).astype(int)[request]
    is_covered = (random.uniform(size=accounts) < 0.4)[account]
    is_online = (random.uniform(size=requests) < 0.3)[request]
    kinds = random.choice(len(_REQUEST_TYPES), requests, p=_REQUEST_TYPES["share"])[request]
    kind = _REQUEST_TYPES.iloc[kinds].reset_index()
    day = request * (LAST_SALE_DAY - FIRST_DAY).days // requests
    loyalty = random.normal(0, 0.5, accounts)[account]
    return pd.DataFrame(
        {
            "id": np.arange(1, count + 1),
            "RFQ": [f"R{number:06}" for number in request],
            "date": FIRST_DAY + pd.to_timedelta(day, unit="D"),
            "ACCT": [f"A{number:04}" for number in account],
            "Coverage": np.where(is_covered, "Field", "Inside"),
            "EB_Flag": np.where(is_online, "Y", "N"),
            "RFQ_TYPE": kind["RFQ_TYPE"],
            "level": kind["level"] + loyalty + 0.6 * is_covered - 0.4 * is_online,
            "sensitivity": kind["sensitivity"],
        }
    )

"""What the synthetic retailer's planner has written down: adjustments and a budget."""

import pandas as pd

from demandhouse.demo.catalogue import products
from demandhouse.demo.planted import LAST_SALE_DAY, YEARLY_GROWTH
from demandhouse.demo.trading import sales


def adjustments() -> pd.DataFrame:
    rows = [
        ("2026-01-26", "2026-01-30", "add", 40, "BLT-101", "Beijing", "Corporate gifts", "Sales"),
        ("2026-03-02", "2026-03-15", "multiply", 1.2, "BLT-102", None, "In the window", "Display"),
        ("2025-04-07", "2025-04-13", "ignore", None, "BLT-103", None, "Mislabelled", "Planning"),
    ]
    columns = ["start_date", "end_date", "action", "value", "skc", "store", "reason", "author"]
    return pd.DataFrame(rows, columns=columns)


def budget() -> pd.DataFrame:
    """Each month's revenue of the year before, plus the usual growth, in thousands."""
    lines = sales().merge(products()[["skc", "subcategory"]])
    lines = lines[lines["date"].dt.year >= LAST_SALE_DAY.year - 1]
    month = (lines["date"] + pd.DateOffset(years=1)).dt.strftime("%Y-%m").rename("month")
    revenue = lines.groupby([month, "subcategory"])["revenue"].sum() * (1 + YEARLY_GROWTH)
    return revenue.round(-3).astype(int).reset_index()

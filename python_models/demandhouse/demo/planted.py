"""The effects planted in the synthetic retailer, for tests to look for."""

import numpy as np
import pandas as pd

from demandhouse.forecasting.panel import Floats
from demandhouse.holiday_analysis.festivals import fixed, lunar

FIRST_DAY = pd.Timestamp("2023-07-01")
LAST_SALE_DAY = pd.Timestamp("2025-12-31")
DAYS = pd.date_range(FIRST_DAY, "2026-04-30")  # true demand runs past the forecast horizon

# Demand is multiplied by (price paid / tag price) ** -PRICE_ELASTICITY.
PRICE_ELASTICITY = 2.0
EVENT_FACTORS = {"Street market": 1.6, "closed": 0.0}
RETURN_RATE = 0.02
LATE_SUPPLIER = "Brightside Goods"
SUPPLIER_DELAYS = (2, 3, 4, 5, 6)  # days, each as likely
YEARLY_GROWTH = 0.06
WEEKDAY_FACTORS = np.array([0.85, 0.85, 0.9, 0.9, 1.05, 1.3, 1.15])  # from Monday

# name: (its day in a year, days before it, days after it, demand over that of an ordinary day)
_HOLIDAYS = {
    "Spring Festival": (lunar(1, 1), 7, 2, 1.8),
    "Women's Day": (fixed(3, 8), 1, 0, 1.4),
    "Labour Day": (fixed(5, 1), 0, 4, 1.35),
    "618": (fixed(6, 18), 0, 0, 2.0),
    "Qixi": (lunar(7, 7), 2, 0, 2.2),
    "National Day": (fixed(10, 1), 0, 6, 1.5),
    "Singles' Day": (fixed(11, 11), 0, 0, 3.0),
    "Double 12": (fixed(12, 12), 0, 0, 1.7),
}
HOLIDAY_FACTORS = {name: factor for name, (*_, factor) in _HOLIDAYS.items()}


def holidays() -> pd.DataFrame:
    rows = [
        (name, day - pd.Timedelta(days=before), day + pd.Timedelta(days=after))
        for year in range(DAYS[0].year, DAYS[-1].year + 1)
        for name, (rule, before, after, _) in _HOLIDAYS.items()
        for day in [pd.Timestamp(rule(year))]
    ]
    return pd.DataFrame(rows, columns=["name", "start_date", "end_date"])


def day_factors() -> Floats:
    """What weekday, growth and holidays do to every product's demand, for each of DAYS."""
    factors = WEEKDAY_FACTORS[DAYS.day_of_week] * (1 + YEARLY_GROWTH) ** (
        np.arange(len(DAYS)) / 365
    )
    for name, start, end in holidays().itertuples(index=False):
        factors[DAYS.slice_indexer(start, end)] *= HOLIDAY_FACTORS[name]
    return factors

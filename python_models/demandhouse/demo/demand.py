"""What the synthetic retailer's customers want. Arrays are day by store by SKC."""

from functools import cache

import numpy as np
import pandas as pd

from demandhouse.demo.catalogue import STORES, products, promotions
from demandhouse.demo.plans import event_factors, shelf_prices
from demandhouse.demo.planted import DAYS, PRICE_ELASTICITY, day_factors
from demandhouse.forecasting.panel import Floats


@cache
def prices_paid() -> Floats:
    """Day by SKC."""
    planned = pd.DataFrame(0.0, index=DAYS, columns=products()["skc"])
    for start, end, discount, skc in promotions().itertuples(index=False):
        planned.loc[start:end, skc] = discount
    return shelf_prices() * (1 - planned.to_numpy())


@cache
def ordinary_demand() -> Floats:
    """Expected units before weekdays, growth, holidays, events, prices and promotions."""
    rows = products()
    angle = (DAYS.day_of_year.to_numpy()[:, None] - rows["peak_day"].to_numpy()) * 2 * np.pi / 365
    season = np.exp(rows["amplitude"].to_numpy() * np.cos(angle))
    rate = rows["daily_rate"].to_numpy() * season * _life_cycle()
    taste = np.random.default_rng(3).lognormal(0, 0.15, (len(STORES), len(rows)))
    return rate[:, None, :] * STORES["size"].to_numpy()[:, None] * taste


def _life_cycle() -> Floats:
    """A fashion style peaks a month after its launch, then fades."""
    rows = products()
    days = DAYS.to_numpy()[:, None]
    age = (days - rows["launch_date"].to_numpy()) / np.timedelta64(1, "D")
    fashion = 1.8 * np.clip(0.5 + age / 60, 0, 1) * np.exp(-np.maximum(age - 30, 0) / 170)
    on_sale = (age >= 0) & (days <= rows["last_day"].to_numpy())
    return np.where(rows["is_basic"], 1.0, fashion) * on_sale


@cache
def expected_demand() -> Floats:
    by_skc = (prices_paid() / products()["tag_price"].to_numpy()) ** -PRICE_ELASTICITY
    by_store = day_factors()[:, None] * event_factors()
    return ordinary_demand() * by_store[:, :, None] * by_skc[:, None, :]


@cache
def drawn_demand() -> Floats:
    """Negative binomial: real counts vary more than Poisson ones."""
    random = np.random.default_rng(4)
    mood = random.gamma(8, 1 / 8, expected_demand().shape)
    return random.poisson(expected_demand() * mood).astype(float)


def as_rows(**arrays: Floats) -> pd.DataFrame:
    """A row a date, store and SKC, from arrays that start on the first day."""
    days = DAYS[: len(next(iter(arrays.values())))]
    index = pd.MultiIndex.from_product(
        [days, STORES["store"], products()["skc"]], names=["date", "store", "skc"]
    )
    return pd.DataFrame({name: a.ravel() for name, a in arrays.items()}, index).reset_index()


def true_demand() -> pd.DataFrame:
    """Demand that no stock-out has hidden, to four months past the last sale."""
    return as_rows(expected_units=expected_demand(), demand_units=drawn_demand())

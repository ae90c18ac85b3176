import numpy as np
import pandas as pd
import pytest
from scipy import stats

from demandhouse.replenishment.levels import order_levels


def level(mean, variance, stock=0.0, service_level=0.95):
    window = {"demand_units": [mean], "demand_variance": variance, "stock_position": stock}
    [row] = order_levels(
        pd.DataFrame(window | {"store": "S", "skc": "A"}), service_level
    ).to_pylist()
    return row


def test_slow_sellers_follow_poisson_and_fast_ones_the_normal():
    assert level(2, 0)["order_up_to"] == stats.poisson.ppf(0.95, 2)
    assert level(10_000, 200**2)["order_up_to"] == pytest.approx(10_000 + 1.645 * 200, abs=3)


def test_no_demand_needs_no_stock():
    assert level(0, 0, service_level=0.9999)["order_up_to"] == 0
    assert level(0, 4)["order_up_to"] == 0


def test_the_shortfall_matches_a_simulation():
    random = np.random.default_rng(0)
    demand = random.poisson(random.gamma(4, 5, 400_000))  # mean 20, variance 20 + 100
    found = level(20, 120, stock=14.5)
    assert found["short_units"] == pytest.approx(np.maximum(demand - 14.5, 0).mean(), rel=0.01)
    assert found["stockout_probability"] == pytest.approx((demand > 14.5).mean(), abs=0.005)

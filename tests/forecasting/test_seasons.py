"""Seasons that have been seen only once or twice."""

import numpy as np
import pytest

from demandhouse.forecasting.life_cycle import comebacks
from demandhouse.forecasting.off_season import off_season_factor
from support.panels import make_panel
from support.shops import selling, shop

WEEK = np.arange(54)


def capped(demand, forecast):
    units = np.full((1, 12), float(forecast))
    return (units * off_season_factor(make_panel(demand, 12), units))[0]


def test_christmas_goods_fall_after_their_second_christmas(tmp_path):
    sales = selling("mugs", "2022-11-28", "2023-12-04", 5000, step=7) + selling(
        "chains", "2022-11-28", "2023-12-04", lambda day: 900 if day.month > 10 else 2, step=7
    )
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales)
    [(units, season), (mugs, _)] = models.rows("""
        select units, season_effect from {rpt_forecast_drivers}
        where level = 'skc_weekly' and period_start = '2024-02-12' order by series
    """)
    assert units < 10
    assert season < -300
    assert mugs == pytest.approx(5000, rel=0.1)


def test_a_product_that_fell_once_and_stayed_low_is_not_lowered_again():
    assert capped(np.where(WEEK < 5, 900, 50), 50) == pytest.approx(50)


def test_a_product_that_has_grown_keeps_its_growth():
    assert capped(np.where(WEEK < 30, 10, 200), 200) == pytest.approx(200)


def test_a_fall_that_the_year_before_did_not_have_is_no_season():
    one_year = np.where((WEEK > 4) & (WEEK < 30), 0, 200)
    assert capped(one_year, 200)[-1] < 5
    assert capped(np.r_[np.full(52, 200), one_year], 200) == pytest.approx(200)


@pytest.mark.parametrize(("units", "expected"), [(40, 40), (1, 0)])
def test_a_season_comes_back_but_a_stray_sale_in_the_same_month_does_not(units, expected):
    demand = units * (np.arange(30) % 12 == 8)
    assert comebacks(make_panel(demand, 4, "month"))[0].tolist() == [0, 0, expected, 0]


@pytest.mark.parametrize("peak", [21, 28, 56])
def test_a_december_seen_twice_is_forecast_at_its_height(tmp_path, peak):
    sales = selling("A", "2022-06-06", "2024-10-06", lambda day: peak if day.month == 12 else 14)
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales)
    units = "select units from {fct_forecast_skc_weekly} where week_start = '2024-12-09'"
    assert models.value(units) == pytest.approx(7 * peak, rel=0.05)

"""Seasons that have been seen only once or twice."""

import numpy as np
import pytest

from demandhouse.forecasting.life_cycle import comebacks
from demandhouse.forecasting.models.baselines import MovingAverage
from demandhouse.forecasting.models.on_base_demand import OnBaseDemand
from demandhouse.forecasting.off_season import off_season_factor
from support.panels import make_calendar, make_panel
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


def peak_forecast(products, last_year, this_year, calendar):
    """Over the usual, after 70 weeks in which four sold 2.5 times as much."""
    rates = np.full((products, 70), 50.0)
    rates[:, last_year : last_year + 4] *= 2.5
    panel = make_panel(np.random.default_rng(0).poisson(rates), calendar=calendar)
    units = OnBaseDemand(MovingAverage()).fit(panel).predict(panel).units.mean(axis=0) / 50
    assert units[0] == pytest.approx(1, rel=0.15)
    return units[this_year - 70 : this_year - 66].mean()


@pytest.mark.parametrize(
    ("products", "start"),
    [(1, "2023-05-29"), (1, "2023-06-05"), (8, "2023-05-29"), (8, "2023-01-02")],
    ids=["one before Christmas", "one in December", "many before Christmas", "many in July"],
)
def test_a_peak_seen_once_returns_if_the_calendar_or_many_products_say_so(products, start):
    calendar = make_calendar(86, start=start)
    assert peak_forecast(products, 26, 78, calendar) == pytest.approx(2.5, rel=0.15)


def test_one_product_s_peak_in_one_july_is_mostly_discounted():
    assert peak_forecast(1, 26, 78, make_calendar(86, start="2023-01-02")) < 1.3


def test_a_peak_seen_once_before_spring_festival_moves_with_it():
    to_festival = 7.0 * (np.where(np.arange(86) < 55, 29, 80) - np.arange(86))
    calendar = make_calendar(86, start="2023-07-17", days_to_spring_festival=to_festival)
    assert peak_forecast(8, 26, 77, calendar) == pytest.approx(2.5, rel=0.15)

"""Effects planted in synthetic panels come back in the forecast."""

import numpy as np
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel

from demandhouse.forecasting.drivers.decomposition import Part, decompose
from demandhouse.forecasting.drivers.factors import learn_drivers
from demandhouse.forecasting.models.baselines import MovingAverage, Naive
from demandhouse.forecasting.models.on_base_demand import OnBaseDemand
from support.panels import make_calendar, make_panel

NAN = np.nan


def forecast(panel, model=None):
    return OnBaseDemand(model or MovingAverage()).fit(panel).predict(panel).units


def counts(rates, series=1):
    return np.random.default_rng(0).poisson(rates, (series, len(rates))).astype(float)


def test_the_decomposition_agrees_with_scikit_learns_gaussian_process():
    steps = np.arange(150.0)[:, None]
    curve = np.sin(steps[:, 0] / 4) + np.random.default_rng(0).normal(0, 0.2, 150)
    kernel = ConstantKernel() * RBF(6, "fixed") + WhiteKernel()
    expected = GaussianProcessRegressor(kernel).fit(steps, curve).predict(steps)
    parts = [Part("wave", RBF(6)(steps), 0.5), Part("noise", np.eye(150), 0.1)]
    wave = decompose(curve[None], np.full((1, 150), 1e-6), parts)["wave"][0]
    np.testing.assert_allclose(wave - wave.mean(), expected - expected.mean(), atol=0.02)


def test_a_young_series_takes_its_own_subcategorys_season():
    wave = 0.5 * np.sin(2 * np.pi * np.arange(168) / 52.18)
    demand = np.vstack([counts(30 * (1 + wave), 10), counts(30 * (1 - wave), 10)])[:, :156]
    demand[[0, 10], :148] = NAN
    units = forecast(make_panel(demand, 12, subcategory=np.repeat([0, 1], 10)))
    assert units[0] == pytest.approx(30 * (1 + wave[156:]), rel=0.2)
    assert units[10] == pytest.approx(30 * (1 - wave[156:]), rel=0.2)


def test_noise_is_not_taken_for_a_season():
    shocks = np.random.default_rng(1).lognormal(0, 0.2, 70)
    units = forecast(make_panel(counts(100 * shocks, 10), 12))[0]
    assert units.std() / units.mean() < 0.03


def test_a_moving_holiday_is_forecast_where_it_falls_this_year():
    days = np.isin(np.arange(168), [6, 56, 111, 160]) * 5.0
    calendar = make_calendar(168, holidays={"festival": days})
    units = forecast(make_panel(counts(50 + 10 * days, 10)[:, :156], calendar=calendar)).mean(0)
    assert units == pytest.approx(50 + 10 * days[156:], rel=0.1)


def test_a_weekday_pattern_is_kept():
    week = np.array([20, 20, 20, 20, 30, 60, 40])
    units = forecast(make_panel(counts(np.tile(week, 12), 5), 7, "day")).mean(axis=0)
    assert units == pytest.approx(week, rel=0.1)


@pytest.mark.parametrize("source", ["planned_discount", "price"])
def test_elasticity_comes_from_past_promotions_or_else_from_prices(source):
    random = np.random.default_rng(0)
    discount = 0.3 * (random.random((30, 44)) < 0.06)
    demand = random.poisson(40 * (1 - discount[:, :40]) ** -3.0)
    known = {"price": 10 * (1 - discount[:, :40])} if source == "price" else {}
    planned = discount * (np.arange(44) >= 40) if source == "price" else discount
    panel = make_panel(demand, planned_discount=planned, **known)
    is_offered = planned[:, 40:] > 0
    lifts = learn_drivers(panel).factors(panel).promotion[:, 40:][is_offered]
    assert np.log(lifts) / -np.log(0.7) == pytest.approx(3, rel=0.12)


def test_with_no_evidence_a_fifth_off_lifts_only_that_week_by_two_fifths():
    planned = np.zeros((2, 24))
    planned[0, 21] = 0.2
    units = forecast(make_panel(np.full((2, 20), 10), planned_discount=planned))
    assert units == pytest.approx(np.array([[10, 14, 10, 10], [10] * 4]), rel=0.01)


def test_a_week_with_unusual_closed_days_is_made_up():
    panel = make_panel([70] * 19 + [50], open_share=[[1] * 19 + [5 / 7]])
    assert forecast(panel, Naive()) == pytest.approx(70, rel=0.01)


@pytest.mark.parametrize("before", [[10] * 30, [10, *[0] * 9] * 3], ids=["steady", "slow"])
def test_a_bulk_order_does_not_become_the_level(before):
    assert forecast(make_panel([*before, 900]), Naive()) == pytest.approx(10, rel=0.15)


def test_a_peak_made_of_many_small_sales_is_demand():
    panel = make_panel([10] * 30 + [90], concentration=np.full((1, 31), 0.15))
    assert forecast(panel, Naive()).min() > 70


def test_a_peak_that_comes_every_year_is_no_bulk_order():
    demand = counts(np.where(np.arange(46) % 12 == 11, 6000, 1000))
    november, december, january = forecast(make_panel(demand, 3, "month"))[0]
    assert december > 3 * max(november, january)


def test_an_unlaunched_series_follows_earlier_launches_in_its_subcategory_and_price_band():
    launches = np.r_[0, np.tile(np.arange(3, 33), 4), 42, 42, 42]
    subcategory = np.r_[0, np.repeat([0, 0, 1, 1], 30), 0, 0, 1]
    price = np.r_[50, np.repeat([10, 90, 10, 90], 30), 10, 90, 10].astype(float)
    size = np.where(subcategory, 100, 20) * np.where(price > 50, 0.5, 1)
    age = np.arange(48) - launches[:, None]
    truth = np.where(age >= 0, size[:, None] * 0.9**age, NAN)
    fields = {"launch_period": launches, "subcategory": subcategory, "tag_price": price}
    units = forecast(make_panel(truth[:, :40], 8, **fields))
    assert units[-3:] == pytest.approx(np.nan_to_num(truth[-3:, 40:]), rel=0.25)


def test_dead_series_go_to_zero_and_slow_ones_do_not():
    class Ten(Naive):
        def predict(self, shard):
            return Naive().predict(make_panel(np.full((len(shard), 1), 10)))

    dead, slow = [9] * 46 + [0] * 14, [1, *[0] * 14] * 4
    units = forecast(make_panel([dead, slow, [500] * 60]), Ten())
    assert not units[0].any()
    assert units[1] == pytest.approx(10, rel=0.05)


def test_a_discontinued_series_sells_off():
    units = forecast(make_panel([[8] * 20] * 2, discontinued=[True, False]))
    assert units[:, [1, 3]] == pytest.approx(np.array([[4, 2], [8, 8]]), rel=0.01)


def test_a_product_sold_only_in_winter_comes_back():
    winter = np.where(np.arange(152) % 52 > 40, 100, 0)
    units = forecast(make_panel([winter[:140], [3000] * 140], 12))[0]
    assert not units[:4].any()
    assert units[6:] == pytest.approx(100, rel=0.15)


@pytest.mark.parametrize(("has_launch_date", "low", "high"), [(True, 15, 27), (False, 0, 5)])
def test_a_listed_launch_follows_true_launches_and_not_old_slow_sellers(has_launch_date, low, high):
    """150 old products sell one unit in seven weeks, and eight launches 21 a week."""
    random = np.random.default_rng(0)
    rates = np.vstack([np.full((150, 26), 0.15), 21 * (np.arange(26) >= np.c_[4:20:2])])
    demand = np.vstack([random.poisson(rates), np.zeros(26)])
    panel = make_panel(
        np.where(demand.cumsum(axis=1) > 0, demand, np.nan),
        starts_with_sale=np.full(159, True),
        has_launch_date=np.full(159, has_launch_date),
    )
    assert low < forecast(panel)[-1, 1] < high


def test_a_panel_without_a_complete_period_has_no_effects():
    panel = make_panel(np.empty((2, 0)))
    assert (learn_drivers(panel).factors(panel).product == 1).all()

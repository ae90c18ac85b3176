"""Lifts planted in synthetic panels come back in the factors."""

import numpy as np
import pytest

from demandhouse.forecasting.drivers.factors import learn_drivers
from demandhouse.forecasting.drivers.pooling import Evidence, pool
from demandhouse.forecasting.drivers.shelf_prices import price_cuts
from demandhouse.forecasting.history import shifted
from demandhouse.forecasting.models.baselines import MovingAverage
from demandhouse.forecasting.models.on_base_demand import OnBaseDemand
from support.panels import make_calendar, make_panel

HISTORY, PERIODS = 48, 60


def sometimes(series, chance, seed=0):
    return 1.0 * (np.random.default_rng(seed).random((series, PERIODS)) < chance)


def flyers(promoted):
    return {"promoted": promoted, "undiscounted": promoted}


def panel_of(rates, known_ahead, **fields):
    demand = np.random.default_rng(9).poisson(rates[:, :HISTORY])
    return make_panel(demand, PERIODS - HISTORY, known_ahead=known_ahead, **fields)


def factors(panel):
    return learn_drivers(panel).factors(panel)


def test_each_skc_has_its_own_lift_which_its_stores_share():
    skc = np.arange(24) // 3
    promoted = sometimes(8, 0.25)[skc]
    promoted[0, :HISTORY] = 0
    lifts = np.linspace(3.5, 1, 8)[skc, None]
    panel = panel_of(60 * lifts**promoted, flyers(promoted), skc=skc, store=np.arange(24) % 3)
    learned = np.average(factors(panel).promotion, axis=1, weights=promoted)
    assert learned == pytest.approx(lifts[:, 0], rel=0.15)


def test_an_skc_never_promoted_takes_its_own_subcategorys_lift():
    subcategory, promoted = np.arange(20) // 10, sometimes(20, 0.2)
    promoted[[0, 10]] = np.arange(PERIODS) == 50
    lifts = np.array([3, 1.3])[subcategory, None]
    panel = panel_of(50 * lifts**promoted, flyers(promoted), subcategory=subcategory)
    assert factors(panel).promotion[[0, 10], 50] == pytest.approx([3, 1.3], rel=0.12)


def test_promotions_that_sell_out_teach_their_whole_lift():
    """The shelf holds 150, and a promoted week wants about that, give or take 30%."""
    promoted = sometimes(40, 0.2)
    wanted = (
        50 * 3 ** promoted[:, :HISTORY] * np.random.default_rng(1).gamma(11, 1 / 11, (40, HISTORY))
    )
    out = np.maximum(1 - 150 / wanted, 0)
    panel = make_panel(
        np.minimum(wanted, 150) + 50 * out,
        PERIODS - HISTORY,
        known_ahead=flyers(promoted),
        stockout_share=out,
        lost_units=50 * out,
    )
    assert np.average(factors(panel).promotion, weights=promoted) == pytest.approx(3, rel=0.1)


def test_kinds_of_promotion_lift_differently():
    promoted = sometimes(20, 0.3)
    display = promoted * sometimes(20, 0.5, seed=1)
    known = flyers(promoted) | {"kind:display": display, "kind:coupon": promoted - display}
    learned = factors(panel_of(50 * 1.2**promoted * 2**display, known)).promotion
    assert learned[display > 0].mean() == pytest.approx(2.4, rel=0.05)
    assert learned[promoted > display].mean() == pytest.approx(1.2, rel=0.05)


def test_the_week_after_a_promotion_dips():
    promoted = sometimes(20, 0.15)
    after = np.nan_to_num(shifted(promoted, 1)) * (1 - promoted)
    learned = factors(panel_of(80 * 2**promoted * 0.7**after, flyers(promoted))).promotion
    assert learned[after > 0].mean() == pytest.approx(0.7, rel=0.07)
    assert learned[promoted + after == 0].mean() == pytest.approx(1, rel=0.02)


def test_a_promotion_takes_from_its_subcategory_and_no_other():
    promoted = sometimes(4, 0.25) * [[1], [0], [0], [0]]
    rates = 200 * np.array([[2], [0.6], [1], [1]]) ** promoted[0]
    panel = panel_of(rates, flyers(promoted), subcategory=[0, 0, 1, 1])
    units = OnBaseDemand(MovingAverage()).fit(panel).predict(panel).units
    assert promoted[0, HISTORY:].any()
    assert units == pytest.approx(rates[:, HISTORY:], rel=0.1)


def test_an_event_may_raise_one_series_and_lower_another():
    holiday = np.tile(sometimes(1, 0.3), (2, 1))
    rates = 300 * np.array([[1.5], [0.6]]) ** holiday
    learned = factors(panel_of(rates, {"event:school holiday": holiday})).event
    assert learned == pytest.approx(rates / 300, rel=0.07)


def test_other_series_sales_teach_a_price_change_but_only_the_listed_one_moves():
    price = np.repeat(np.random.default_rng(0).choice([8, 10, 12], (20, 10)), 6, axis=1)
    price[0] = 10
    listed = np.zeros((20, PERIODS))
    listed[0, 50] = 1
    known = {"listed": listed, "log_price": listed * np.log(12.5)}
    panel = panel_of(80 * (price / 10) ** -2.5, known, price=price[:, :HISTORY].astype(float))
    learned = factors(panel).price
    assert learned[0, 49:51] == pytest.approx([1, 1.25**-2.5], rel=0.05)
    assert (learned[1:] == 1).all()


def test_a_listed_price_that_falls_for_a_promotion_is_not_a_second_cut():
    known = {
        "listed": np.array([[1.0, 0, 0, 0, 0]]),
        "log_price": np.diff(np.log([[10, 10, 8, 10, 8]]), prepend=0),
        "promoted": np.array([[0, 0, 1.0, 0, 0]]),
    }
    cuts = price_cuts(make_panel([5, 5], 3, known_ahead=known))
    assert cuts.regular[0] == pytest.approx([0, 0, 0, 0, np.log(1.25)], abs=1e-6)
    assert cuts.offer[0] == pytest.approx([0, 0, np.log(1.25), 0, 0], abs=1e-6)


@pytest.mark.parametrize(("discount", "off"), [(0.1, 0.2), (0.2, 0.2), (0.5, 0.5)])
def test_the_deeper_of_a_discount_and_a_listed_fall_counts_once(discount, off):
    known = {
        "listed": np.array([[1.0, 0, 0]]),
        "log_price": np.diff(np.log([[10, 10, 8]]), prepend=0),
    }
    panel = make_panel([5, 5], 1, known_ahead=known, planned_discount=np.array([[0, 0, discount]]))
    assert sum(price_cuts(panel))[0, 2] == pytest.approx(-np.log(1 - off), abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_true_inputs_never_make_a_forecast_worse(seed):
    """Each promotion has a display and a cut of its own depth. Regular prices move too."""
    random, promoted = np.random.default_rng(seed), sometimes(30, 0.3, seed)
    price = np.repeat(random.choice([9, 10, 11], (30, 10)), 6, axis=1)
    price = price * random.choice([0.9, 0.75, 0.6], promoted.shape) ** promoted
    rates = 50 * (price / 10) ** -2.5 * 1.3**promoted
    listed = np.broadcast_to(1.0 * (np.arange(PERIODS) == 0), price.shape)
    prices = {"listed": listed, "log_price": np.diff(np.log(price), prepend=0)}

    def error(known):
        panel = panel_of(rates, known)
        units = OnBaseDemand(MovingAverage()).fit(panel).predict(panel).units
        return np.abs(units - rates[:, HISTORY:]).mean()

    either = error(prices), error(flyers(promoted))
    assert error(prices | flyers(promoted)) < min(either) <= max(either) < error({})


def test_a_series_lifts_do_not_depend_on_its_shard():
    promoted = sometimes(12, 0.2)
    panel = panel_of(30 * 2**promoted, flyers(promoted), subcategory=np.arange(12) // 5)
    drivers = learn_drivers(panel.take(slice(8)))
    whole = drivers.factors(panel).product
    for row in (0, 9, 11):
        alone = drivers.factors(panel.take(slice(row, row + 1))).product
        np.testing.assert_allclose(alone[0], whole[row], rtol=1e-9)


def test_pooling_agrees_with_solving_the_whole_normal_model_at_once():
    seen, noise, parent = (
        np.array([1.0, 1.4, 0.2, 3.0]),
        np.array([1, 0.1, 2, 0.5]),
        np.zeros(4, int),
    )
    evidence = Evidence((1 / noise)[:, None, None], (seen / noise)[:, None])
    (leaves, _), [variance] = pool(evidence, [parent], np.array([0.5]), np.array([[4.0]]))
    covariance = 4 + variance * np.eye(4)
    exact = 0.5 + covariance @ np.linalg.solve(covariance + np.diag(noise), seen - 0.5)
    assert leaves[:, 0] == pytest.approx(exact, rel=0.02)


def test_the_turn_of_the_month_is_learned():
    calendar = make_calendar(PERIODS)
    days = calendar.period_start[:, None] + np.arange(7).astype("m8[D]")
    day_of_month = (days - days.astype("M8[M]")).astype(int)
    rates = np.tile(np.where(day_of_month < 7, 150, 100).sum(axis=1), (5, 1))
    panel = panel_of(rates, {}, calendar=calendar)
    units = OnBaseDemand(MovingAverage()).fit(panel).predict(panel).units
    assert units == pytest.approx(rates[:, HISTORY:], rel=0.06)

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from demandhouse.config.settings import DailySettings
from demandhouse.daily.cnn import Cnn
from demandhouse.daily.features import GRID, DailyFeatures, Windows
from demandhouse.daily.network import Size, build_network, units_and_odds_loss
from demandhouse.neural.training import Examples, Trainer
from support.panels import make_calendar, make_panel

NAN = np.nan
HISTORY, DAYS = 500, 520
pytestmark = pytest.mark.filterwarnings("error")


def fitted(panel, **settings):
    return Cnn(DailySettings(**settings)).fit(panel)


@pytest.fixture(scope="module")
def planted():
    """Sundays are closed, and holidays, promotions and the 25th each lift demand."""
    random = np.random.default_rng(0)
    calendar = make_calendar(DAYS, "day", holidays={"fair": 1.0 * (np.arange(DAYS) % 23 == 0)})
    dates = pd.DatetimeIndex(calendar.period_start)
    weekday = np.array([1, 1, 1, 1, 1.5, 2, 0])[dates.day_of_week]
    discount = 0.3 * (random.random((12, DAYS)) < 0.1)
    lift = (1 + calendar.holiday_days) * (1 + 0.8 * (dates.day == 25)) * (1 + 2 * discount)
    expected = random.uniform(20, 90, (12, 1)) * weekday * lift
    demand = random.poisson(expected)
    panel = make_panel(demand[:, :HISTORY], calendar=calendar, planned_discount=discount)
    model = fitted(panel, settlement_days=[25])
    return panel, model, expected[:, HISTORY:], lift[:, HISTORY:], demand


def test_finds_the_planted_effects(planted):
    panel, model, expected, lift, _ = planted

    units = model.predict(panel).units

    assert np.abs(units - expected).sum() / expected.sum() < 0.08
    assert units[lift > 1].sum() == pytest.approx(expected[lift > 1].sum(), rel=0.12)
    assert not units[expected == 0].any()


def test_says_which_days_will_reach_last_year(planted):
    panel, model, expected, _, demand = planted
    last_year = demand[:, HISTORY - 364 : DAYS - 364]

    probability = model.predict(panel).reach_probability

    np.testing.assert_array_equal(np.isnan(probability), last_year == 0)
    assert probability[expected > 1.4 * last_year].mean() > 0.75
    assert probability[expected < last_year / 1.4].mean() < 0.25


def test_a_shard_is_forecast_as_in_the_whole(planted):
    panel, model, *_ = planted

    shard = model.predict(panel.take(slice(3, 5))).units

    np.testing.assert_allclose(shard, model.predict(panel).units[3:5], rtol=1e-5)


def test_features_hold_nothing_from_after_the_last_day_seen(planted):
    panel = replace(planted[0], price=np.random.default_rng(1).uniform(5, 9, (12, HISTORY)))
    later = np.where(np.arange(HISTORY) > 400, 100, 1)
    changed = replace(panel, demand=panel.demand * later, price=panel.price * later)
    windows = Windows(np.array([[2]]), np.array([[400]]))

    before, after = (DailyFeatures(each, np.ones(DAYS), (31,)) for each in (panel, changed))

    np.testing.assert_equal(before.grids(windows), after.grids(windows))
    np.testing.assert_equal(before.of_days_ahead(windows), after.of_days_ahead(windows))


def test_the_31st_stands_for_the_end_of_a_short_month():
    panel = make_panel(np.ones(50), horizon=10, grain="day")  # to 22 February 2021
    features = DailyFeatures(panel, np.ones(60), (31,))

    settles = features.of_days_ahead(Windows(np.array([[0]]), np.array([[49]])))["settlement_day"]

    assert panel.calendar.period_start[50:][settles[0] == 1].astype(str).tolist() == ["2021-02-28"]


def test_gradient_matches_finite_differences():
    random = np.random.default_rng(0)
    network = build_network(Size(2, 3, 5, epsilon=1e-6), days=3, day_features=2)
    trainer = Trainer(network, units_and_odds_loss, steps=1)
    inputs = random.normal(size=(4, np.prod(GRID) + 6))
    batch = Examples(inputs, random.random((4, 3, 3)), random.random((4, 3, 2)))
    weights, directions = network.initial_weights(random), random.normal(size=(8, network.size))
    weights += random.normal(0, 0.05, network.size)

    rises = [
        trainer.mean_loss(weights + step, batch) - trainer.mean_loss(weights - step, batch)
        for step in 1e-7 * directions
    ]

    np.testing.assert_allclose(
        directions @ trainer.gradient(weights, batch), np.array(rises) / 2e-7, rtol=1e-4
    )


def test_the_papers_size_learns_a_holiday_in_a_few_steps():
    holiday = 1.0 * (np.arange(49) % 5 == 0)
    calendar = make_calendar(49, "day", holidays={"fair": holiday})
    panel = make_panel(10 + 10 * holiday[:45], calendar=calendar)
    called_off = replace(calendar, holiday_days=holiday * (np.arange(49) < 45))

    model = fitted(panel, cnn_size="paper")

    with_holiday = model.predict(panel).units[0, 0]
    assert model.predict(replace(panel, calendar=called_off)).units[0, 0] < with_holiday < 20


@pytest.mark.parametrize(
    ("demand", "units", "reason"),
    [
        ([], 0, "no history"),
        ([NAN] * 9, 0, "no history"),
        ([4, 4, 4], 4, "too little history to train"),
        ([0] * 90, 0, "too little history to train"),
        ([6] * 40 + [NAN] * 60 + [6] * 20, 6, ""),
    ],
)
def test_short_dead_flat_and_gappy_series(demand, units, reason):
    panel = make_panel(demand, horizon=20, grain="day")

    made = fitted(panel).predict(panel)

    np.testing.assert_allclose(made.units, units, rtol=0.02)
    assert made.fallback.tolist() == [reason]

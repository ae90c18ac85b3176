from dataclasses import replace

import numpy as np
import pytest

from demandhouse.methods.bp import Bp
from demandhouse.methods.candidates import WeeklyNetwork, weeks_of
from demandhouse.methods.network_inputs import Cases, Curves, Subcategories, network_inputs
from demandhouse.methods.rbf import Rbf
from support.panels import make_calendar, make_panel

REGRESSORS = {"pso_bp": lambda: Bp(swarm=True), "bp": lambda: Bp(swarm=False), "rbf": Rbf}
NAN = np.nan
pytestmark = pytest.mark.filterwarnings("error")


def planted():
    """Holidays double demand and planned discounts add half. Returns a panel and the truth."""
    random = np.random.default_rng(0)
    holiday = np.isin(np.arange(76), [5, 14, 20, 33, 41, 49, 58, 64, 72])
    discount = 0.3 * (random.random((40, 76)) < 0.15)
    expected = random.uniform(10, 80, (40, 1)) * (1 + holiday) * (1 + discount / 0.6)
    panel = make_panel(
        random.poisson(expected[:, :70]),
        calendar=make_calendar(76, holidays={"fair": 5.0 * holiday}),
        planned_discount=discount,
        subcategory=np.arange(40) % 3,
    )
    return panel, expected[:, 70:]


@pytest.mark.parametrize("name", REGRESSORS)
def test_finds_planted_effects_and_predicts_a_shard_alike(name):
    panel, expected = planted()
    model = WeeklyNetwork(REGRESSORS[name]()).fit(panel)

    units = model.predict(panel).units

    # The best flat forecast misses by 0.19.
    assert np.abs(units - expected).sum() / expected.sum() < 0.11
    np.testing.assert_allclose(model.predict(panel.take(slice(7, 9))).units, units[7:9], rtol=1e-5)


def test_the_swarm_starts_lower_than_random_weights():
    panel, expected = planted()
    misses = {}
    for swarm in (True, False):
        regressor = Bp(swarm=swarm)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("demandhouse.neural.training.Trainer.fit", lambda _, start, *__: start)
            units = WeeklyNetwork(regressor).fit(panel).predict(panel).units
        misses[swarm] = np.abs(units - expected).sum()

    assert misses[True] < misses[False]


def test_inputs_hold_nothing_from_after_the_last_week_seen():
    panel, _ = planted()
    panel = replace(panel, price=np.random.default_rng(1).uniform(5, 9, panel.demand.shape))
    later = np.where(np.arange(70) > 55, 100, 1)
    changed = replace(panel, demand=panel.demand * later, price=panel.price * later)
    cases = Cases(np.arange(14), np.full(14, 55), np.arange(56, 70))

    before, after = (
        network_inputs(each, Curves(each.demand), Subcategories(each), cases)
        for each in map(weeks_of, (panel, changed))
    )

    np.testing.assert_array_equal(before, after)


@pytest.mark.parametrize("name", REGRESSORS)
def test_new_dead_and_gappy_series_among_ordinary_ones(name):
    demand = np.full((12, 40), 10.0)
    demand[0], demand[1], demand[2, 3:], demand[:, 20:26] = NAN, 0, 0, NAN
    panel = make_panel(demand, launch_period=[42] + [0] * 11, subcategory=[0, 1, 1] + [0] * 9)

    made = WeeklyNetwork(REGRESSORS[name]()).fit(panel).predict(panel)

    np.testing.assert_allclose(made.units[0], [0, 0, 10, 10])
    np.testing.assert_allclose(made.units[1:3], 0, atol=0.05)
    np.testing.assert_allclose(made.units[3:], 10, rtol=0.05)
    assert made.fallback.tolist() == ["no history"] + [""] * 11


@pytest.mark.parametrize(
    ("demand", "units", "reason"),
    [
        ([], 0, "no history"),
        ([NAN, NAN], 0, "no history"),
        ([4], 4, "too little history to train"),
        ([0] * 90, 0, "too little history to train"),
    ],
)
def test_too_little_to_learn_from_is_a_recorded_fallback(demand, units, reason):
    panel = make_panel(demand)

    made = WeeklyNetwork(Bp(swarm=True)).fit(panel).predict(panel)

    np.testing.assert_allclose(made.units, units)
    assert made.fallback.tolist() == [reason]

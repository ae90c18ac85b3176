import numpy as np
import pytest
from scipy import stats
from threadpoolctl import threadpool_limits

from demandhouse.config.settings import Settings
from demandhouse.fitting.registry import CANDIDATES
from demandhouse.forecasting.global_features import Features
from demandhouse.forecasting.models.booster import Booster
from demandhouse.forecasting.models.global_model import GlobalModel
from demandhouse.forecasting.models.quantile_net import loss_slopes
from demandhouse.forecasting.points import Points
from support.panels import make_panel

RATES = np.random.default_rng(0).uniform(10, 60, (300, 1)) * 0.95 ** np.arange(28)
DEMAND = np.random.default_rng(1).poisson(RATES[:, :24]).astype(float)
PANEL = make_panel(DEMAND, subcategory=np.arange(300) % 3)
ADJUSTED = {candidate.name: candidate for candidate in CANDIDATES if candidate.on_base_demand}


@pytest.fixture(scope="module")
def fitted():
    with threadpool_limits(1):
        return {name: each.forecaster(Settings()).fit(PANEL) for name, each in ADJUSTED.items()}


@pytest.mark.parametrize("name", ["booster", "quantile_net"])
def test_a_decline_shared_by_all_series_is_learned(fitted, name):
    made = fitted[name].predict(PANEL)
    assert made.fallback is None
    assert made.units.sum(axis=0) == pytest.approx(RATES[:, 24:].sum(axis=0), rel=0.07)


def test_the_networks_quantiles_are_near_the_true_ones(fitted):
    for level, made in zip(
        (0.1, 0.5, 0.9), fitted["quantile_net"].predict(PANEL).quantiles, strict=True
    ):
        assert made.mean() == pytest.approx(stats.poisson.ppf(level, RATES[:, 24:]).mean(), rel=0.1)


@pytest.mark.parametrize("name", ADJUSTED)
def test_a_forecast_does_not_depend_on_the_rest_of_its_shard(fitted, name):
    whole = fitted[name].predict(PANEL).units
    for rows in (np.array([7]), np.arange(299, 0, -7)):
        np.testing.assert_allclose(fitted[name].predict(PANEL.take(rows)).units, whole[rows], 1e-9)


def test_a_subcategory_that_the_sample_lacked_is_forecast():
    sample = PANEL.take(PANEL.subcategory < 2)
    units = ADJUSTED["booster"].forecaster(Settings()).fit(sample).predict(PANEL).units
    assert units[2::3].sum() == pytest.approx(RATES[2::3, 24:].sum(), rel=0.07)


def test_an_example_sees_nothing_after_its_own_origin():
    demand = np.random.default_rng(0).poisson(9, (5, 120)).astype(float)
    changed = np.where(np.arange(120) > 60, 100 * demand, demand)
    points = Points(np.arange(5), np.full(5, 60), np.array([1, 12, 51, 52, 59]))
    features = Features(make_panel(demand))
    before, after = (
        features.describe(make_panel(x, price=x + 1), points) for x in (demand, changed)
    )
    np.testing.assert_array_equal(before[0], after[0])


def test_the_loss_slopes_match_finite_differences():
    outputs = np.random.default_rng(0).normal(0.5, 1, (50, 4))
    targets = np.random.default_rng(1).poisson(1, (50, 1))

    def loss(made):
        errors, levels = targets - made[:, 1:], np.array([0.1, 0.5, 0.9])
        errors = np.where(targets == 0, np.minimum(errors, 0), errors)
        poisson = -stats.poisson.logpmf(targets, np.exp(made[:, :1])) / 2
        return np.hstack([poisson, np.maximum(levels * errors, (levels - 1) * errors)])

    expected = (loss(outputs + 1e-7) - loss(outputs - 1e-7)) / 2e-7
    np.testing.assert_allclose(loss_slopes(outputs, targets), expected, atol=1e-5)


def test_too_little_data_is_a_recorded_fallback():
    panel = make_panel([5, 5, 5])
    made = GlobalModel(Booster()).fit(panel).predict(panel)
    assert made.units == pytest.approx(5)
    assert made.fallback.tolist() == ["too little history"]

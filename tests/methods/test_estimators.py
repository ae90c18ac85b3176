"""The estimators of demandhouse.methods, as a user of pandas and scikit-learn meets them."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import multivariate_normal
from sklearn.base import clone
from sklearn.datasets import load_breast_cancer
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.utils.estimator_checks import check_estimator

from demandhouse.methods import GM11, GaussianMixtureClassifier, PsoBp
from demandhouse.methods.bp import Bp
from demandhouse.methods.candidates import GreyModel, WeeklyNetwork
from support.panels import make_calendar, make_panel

TEXTBOOK = pd.Series([2.874, 3.278, 3.337, 3.390, 3.679], range(1995, 2000), name="sales")
WEEKS = pd.date_range("2021-01-04", periods=76, freq="7D")


def test_gm11_gives_the_textbook_example():
    model = GM11(horizon=2).fit(TEXTBOOK)

    assert (model.a_, model.b_) == pytest.approx((-0.037204, 3.065363), abs=1e-6)
    assert (model.shift_, model.fallback_) == (0, "")
    assert model.diagnostics_.loc["sales", "residual_grade"] == "high"
    expected = pd.Series([3.750656, 3.892825], [2000, 2001], name="sales")
    pd.testing.assert_series_equal(model.predict(), expected, atol=1e-5)


def test_gm11_fits_each_column_as_the_candidate_does():
    sold = np.random.default_rng(0).uniform(0, 100, (8, 20))
    sold[-2, 0], sold[:, 1] = np.nan, 0
    model = GM11(window=5).fit(pd.DataFrame(sold))
    candidate = GreyModel(5, True).predict(make_panel(sold.T, horizon=3, grain="month"))

    np.testing.assert_array_equal(model.predict().T, candidate.units)
    assert model.fallback_.tolist() == candidate.fallback.tolist()
    assert model.a_[7] == pytest.approx(GM11().fit(pd.Series(sold[-5:, 7])).a_)
    assert model.diagnostics_["periods"].tolist()[:3] == [pd.NA, 5, 5]


@pytest.mark.parametrize(
    "index",
    [
        pd.period_range("2024-09", periods=7, freq="M"),
        pd.date_range("2024-09", periods=7, freq="ME", name="month"),
        pd.Index(pd.date_range("2024-09", periods=7, freq="MS").date),
        pd.Index(range(1990, 2025, 5)),
    ],
)
def test_a_forecast_goes_on_with_the_index(index):
    ahead = GM11(2).fit(TEXTBOOK.set_axis(index[:5])).predict().index
    assert [str(label)[:10] for label in ahead] == [str(label)[:10] for label in index[5:]]


@pytest.mark.parametrize("estimator", [GM11, PsoBp])
@pytest.mark.parametrize(
    ("y", "message"),
    [
        ([1, 2, 3, 4], "Series or DataFrame, not list"),
        (TEXTBOOK[:0], "empty"),
        (-TEXTBOOK, "negative"),
        (TEXTBOOK * np.inf, "infinite"),
        (TEXTBOOK[::-1], "rising in even steps"),
        (TEXTBOOK.drop(1997), "rising in even steps"),
        (TEXTBOOK.set_axis(WEEKS[[0, 1, 2, 4, 5]]), "rising in even steps"),
        (TEXTBOOK.set_axis(list("abcde")), "dates, periods or integers"),
        (TEXTBOOK.set_axis([1, 2, 2, 3, 4]), "repeats"),
        (TEXTBOOK.to_frame().assign(skc="A"), r"\['skc'\]. Pivot"),
    ],
)
def test_bad_sales_are_refused_with_a_reason(estimator, y, message):
    with pytest.raises((TypeError, ValueError), match=message):
        estimator().fit(y)


@pytest.mark.parametrize(
    ("model", "y", "more", "message"),
    [
        (GM11(), TEXTBOOK[:3], {}, "needs 4 periods"),
        (GM11(window=3), TEXTBOOK, {}, "window must be"),
        (GM11(1.5), TEXTBOOK, {}, "horizon must be"),
        (PsoBp(particles=0), TEXTBOOK, {}, "particles must be"),
        (PsoBp(), TEXTBOOK.set_axis(pd.date_range("2024", periods=5)), {}, "a row a week"),
        (PsoBp(), TEXTBOOK, {"price": pd.Series([9], [1])}, "index of price matches nothing"),
        (PsoBp(), TEXTBOOK, {"planned_discount": TEXTBOOK * 10}, "fractions"),
        (PsoBp(), TEXTBOOK, {"calendar": TEXTBOOK.to_frame()}, "none of the columns"),
    ],
)
def test_bad_parameters_are_refused_with_a_reason(model, y, more, message):
    with pytest.raises(ValueError, match=message):
        model.fit(y, **more)


@pytest.mark.parametrize("model", [GM11(2, window=4), PsoBp(2, moves=3)], ids=repr)
def test_a_forecaster_can_be_cloned_and_pickled(model):
    fitted = clone(model).fit(TEXTBOOK)
    assert pickle.loads(pickle.dumps(fitted)).predict().equals(fitted.predict())
    assert len(clone(fitted).set_params(horizon=5).fit(TEXTBOOK).predict()) == 5
    with pytest.raises(NotFittedError):
        clone(fitted).predict()


def test_pso_bp_finds_planted_effects_as_the_candidate_does():
    random = np.random.default_rng(0)
    holiday = np.isin(np.arange(76), [5, 14, 20, 33, 41, 49, 58, 64, 72])
    discount = 0.3 * (random.random((40, 76)) < 0.15)
    expected = random.uniform(10, 80, (40, 1)) * (1 + holiday) * (1 + discount / 0.6)
    sold = random.poisson(expected[:, :70])
    panel = make_panel(
        sold,
        calendar=make_calendar(76, holidays={"fair": 5.0 * holiday}),
        planned_discount=discount,
        subcategory=np.arange(40) % 3,
    )

    model = PsoBp(6).fit(
        pd.DataFrame(sold.T, WEEKS[:70]),
        planned_discount=pd.DataFrame(discount.T, WEEKS),
        products=pd.DataFrame({"subcategory": np.arange(40) % 3}),
        calendar=pd.DataFrame({"holiday_days": 5 * holiday}, WEEKS),
    )

    units = model.predict()
    assert units.index.equals(WEEKS[70:])
    assert np.abs(units.T - expected[:, 70:]).sum(axis=None) / expected[:, 70:].sum() < 0.11
    np.testing.assert_array_equal(
        units.T, WeeklyNetwork(Bp(swarm=True)).fit(panel).predict(panel).units
    )


def test_pso_bp_takes_one_series_and_follows_its_seed_and_sizes():
    y = pd.Series(np.random.default_rng(0).poisson(50, 76), WEEKS)
    first, again, other = (
        PsoBp(restarts=2, hidden_units=3, random_state=seed).fit(y) for seed in (0, 0, 1)
    )

    assert (first.fallback_, len(first.weights_)) == ("", 2)
    assert first.predict().equals(again.predict())
    assert not first.predict().equals(other.predict())
    np.testing.assert_allclose(first.predict(), 50, rtol=0.2)


def test_the_mixture_conditions_as_the_textbook_formula_does():
    random = np.random.default_rng(0)
    x = random.uniform(size=(500, 3))
    fitted = GaussianMixtureClassifier(3, scale=False).fit(x, random.uniform(size=500) < x[:, 0])
    joint, expected, mixture = [], [], fitted.mixture_
    for weight, mean, cov in zip(
        mixture.weights_, mixture.means_, mixture.covariances_, strict=True
    ):
        joint.append(weight * multivariate_normal(mean[:3], cov[:3, :3]).pdf(x))
        expected.append(mean[3] + (x - mean[:3]) @ np.linalg.solve(cov[:3, :3], cov[:3, 3]))
    membership, expectations = fitted.condition(x)
    np.testing.assert_allclose(membership.T, joint / np.sum(joint, axis=0))
    np.testing.assert_allclose(expectations.T, 10 * np.array(expected))
    assert np.abs(expit(fitted.decision_function(x)) - x[:, 0]).mean() < 0.08


def test_one_component_is_scikit_learn_s_linear_regression():
    random = np.random.default_rng(0)
    price = pd.Series(random.uniform(100, 900, 500))
    won = random.uniform(size=500) < 0.7 - price / 2000
    mixture = GaussianMixtureClassifier(1, reg_covar=1e-12).fit(price, won)
    line = LinearRegression().fit(price.to_frame(), won)

    np.testing.assert_allclose(mixture.predict_proba(price)[:, 1], line.predict(price.to_frame()))


def test_the_mixture_cross_validates_on_a_public_data_set():
    features, outcome = load_breast_cancer(return_X_y=True, as_frame=True)
    scores = cross_val_score(GaussianMixtureClassifier(2), features, outcome, scoring="roc_auc")
    assert scores.mean() > 0.98


@pytest.mark.filterwarnings("ignore")
def test_the_mixture_passes_scikit_learn_s_own_checks():
    check_estimator(GaussianMixtureClassifier(2))

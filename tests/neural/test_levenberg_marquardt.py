import numpy as np
import pytest
from scipy.optimize import approx_fprime, least_squares

from demandhouse.neural.levenberg_marquardt import LmNetwork


def test_jacobian_matches_finite_differences():
    random = np.random.default_rng(0)
    model, inputs = LmNetwork(3, 4, decay=0), random.normal(size=(5, 3))
    weights = random.normal(size=model.network.size)

    expected = approx_fprime(weights, lambda w: model.network.predict(w, inputs)[:, 0])

    np.testing.assert_allclose(model.jacobian(weights, inputs), expected, atol=1e-6)


def test_without_decay_it_reaches_the_goal_on_five_years():
    random = np.random.default_rng(0)
    model, inputs, targets = LmNetwork(5, 15, decay=0), random.random((5, 5)), random.random(5)

    outputs = model.network.predict(model.fit(inputs, targets, random), inputs)[:, 0]

    assert np.mean((outputs - targets) ** 2) <= 1e-4


@pytest.mark.parametrize("examples", [10, 60])
def test_scipy_cannot_do_much_better_from_where_it_stops(examples):
    random = np.random.default_rng(0)
    model, inputs = LmNetwork(2, 4, decay=0.01), random.uniform(-1, 1, (examples, 2))
    targets = 0.5 + 0.3 * np.sin(2 * inputs[:, 0])

    def residuals(weights):
        return np.append(model.network.predict(weights, inputs)[:, 0] - targets, 0.1 * weights)

    weights = model.fit(inputs, targets, random)

    assert np.sum(residuals(weights) ** 2) / 2 < 1.05 * least_squares(residuals, weights).cost

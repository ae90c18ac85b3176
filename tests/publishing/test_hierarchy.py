"""The numerics of reconciling and of adding up distributions, against SciPy and simulation."""

import numpy as np
import pytest
from scipy import optimize, stats
from scipy.sparse import csr_array

from demandhouse.hierarchy.distributions import Distribution, add_up, implied_correlation
from demandhouse.hierarchy.order_errors import level_and_noise
from demandhouse.hierarchy.reconciliation import reconciling_factors

LEVELS = np.array([0.1, 0.5, 0.9])


def total(values):
    return values.sum(axis=0, keepdims=True)


def summarised(draws):
    """Draws are (path, series)."""
    return Distribution(draws.mean(axis=0)[:, None], np.quantile(draws, LEVELS, axis=0)[..., None])


def test_reconciling_agrees_with_a_general_least_squares_solver():
    random = np.random.default_rng(0)
    cells = random.uniform(5, 50, 12)
    # Three SKCs by four weeks: each SKC's month, and each week's total.
    sums = np.vstack([np.kron(np.eye(3), np.ones(4)), np.kron(np.ones(3), np.eye(4))])
    change, weight = random.uniform(-0.3, 0.3, 7), random.uniform(0.1, 0.9, 7)

    def misses(x):
        own, spread = sums @ cells * (1 + change), np.sqrt(sums @ cells * (1 - weight) / weight)
        return np.r_[(x - cells) / np.sqrt(cells), (sums @ x - own) / spread]

    reconciled = cells * reconciling_factors(cells, csr_array(sums), change, weight)
    assert reconciled == pytest.approx(optimize.least_squares(misses, cells).x, rel=1e-5)


def test_a_lone_level_moves_its_sum_by_its_weight_and_its_parts_in_proportion():
    one = csr_array([[1.0, 1, 1, 0]])
    factors = reconciling_factors(np.array([1.0, 9, 0, 5]), one, np.r_[0.4], np.r_[0.25])
    assert factors == pytest.approx([1.1, 1.1, 1.1, 1])


@pytest.mark.parametrize("correlation", [0, 0.3, 1])
def test_a_sum_of_normal_parts_has_the_exact_quantiles(correlation):
    means, deviations = np.array([100.0, 200, 50]), np.array([10.0, 30, 5])
    quantiles = stats.norm.ppf(LEVELS[:, None], means, deviations)[..., None]
    parts = Distribution(means[:, None], quantiles)
    matrix = np.where(np.eye(3), 1, correlation)
    true = stats.norm.ppf(LEVELS, 350, np.sqrt(deviations @ matrix @ deviations))
    whole = add_up(parts, total, correlation)
    assert whole.quantiles.ravel() == pytest.approx(true)
    assert implied_correlation(parts, total, whole) == pytest.approx([correlation], abs=1e-9)


@pytest.mark.parametrize("count", [1, 4, 30])
def test_a_sum_of_independent_skewed_parts_is_near_the_true_gamma(count):
    quantiles = np.tile(stats.gamma.ppf(LEVELS, 2)[:, None, None], (1, count, 1))
    whole = add_up(Distribution(np.full((count, 1), 2.0), quantiles), total, 0)
    deviation = np.sqrt(2 * count)
    true = stats.gamma.ppf(LEVELS, 2 * count)
    assert whole.quantiles.ravel() == pytest.approx(true, abs=0.1 * deviation)


def test_a_sum_of_parts_with_a_shared_shock_is_near_a_simulation():
    random = np.random.default_rng(0)
    shocks = random.gamma(25, 1 / 25, (100_000, 1))
    draws = random.poisson(20 * shocks, (100_000, 12)).astype(float)
    whole = add_up(summarised(draws), total, np.corrcoef(draws.T)[0, 1])
    assert whole.quantiles.ravel() == pytest.approx(np.quantile(draws.sum(1), LEVELS), rel=0.04)


def test_an_order_s_errors_add_up_to_the_band_and_what_it_gains_with_time_lasts():
    deviations = np.array([[20.0, 25, 30]])
    made = Distribution(
        np.full((1, 3), 100.0), stats.norm.ppf(LEVELS[:, None, None], 100, deviations)
    )
    level, noise = level_and_noise(made, np.ones((1, 1)), np.full((1, 3), 1e9), 0.25)
    assert level**2 + noise**2 + 100 == pytest.approx(deviations**2)
    assert noise**2 == pytest.approx(np.full((1, 3), 0.75 * 400 - 100))

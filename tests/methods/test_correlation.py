import numpy as np
import pytest
from scipy import stats
from sklearn.cross_decomposition import CCA
from sklearn.linear_model import LinearRegression

from demandhouse.methods.correlation import canonical, pairwise, partial

RANDOM = np.random.default_rng(0)
FACTORS = RANDOM.normal(size=(40, 3))
OUTCOMES = FACTORS[:, :2] * 0.5 + FACTORS[:, 2:] * 0.3 + RANDOM.normal(size=(40, 2))


def test_partial_is_the_correlation_of_residuals():
    x, y, given = FACTORS[:, 0], OUTCOMES[:, 0], FACTORS[:, 2]
    residuals = [v - np.polyval(np.polyfit(given, v, 1), given) for v in (x, y)]
    r = stats.pearsonr(*residuals).statistic
    t = r * np.sqrt(37 / (1 - r**2))
    assert partial(x, y, given) == pytest.approx((40, r, 2 * stats.t.sf(abs(t), 37)))


def test_multiple_is_a_regressions_r_with_its_f_test():
    r2 = LinearRegression().fit(FACTORS, OUTCOMES[:, 0]).score(FACTORS, OUTCOMES[:, 0])
    p_value = stats.f.sf((r2 / 3) / ((1 - r2) / 36), 3, 36)
    useless = np.column_stack([np.ones(40), np.full(40, np.nan), FACTORS[:, 0] * 2])
    found = canonical(np.hstack([FACTORS, useless]), OUTCOMES[:, :1])
    assert found == pytest.approx((40, np.sqrt(r2), p_value))


def test_canonical_agrees_with_scikit_learn():
    left, right = CCA(1, tol=1e-14).fit_transform(FACTORS, OUTCOMES)
    expected = stats.pearsonr(left.ravel(), right.ravel()).statistic
    assert canonical(FACTORS, OUTCOMES).coefficient == pytest.approx(expected)


def test_canonical_p_values_are_uniform_on_noise():
    noise = np.random.default_rng(1).normal(size=(400, 10, 5))
    p_values = [canonical(sample[:, :3], sample[:, 3:]).p_value for sample in noise]
    assert stats.kstest(p_values, "uniform").pvalue > 0.05


def test_undefined_coefficients_are_not_numbers():
    x = FACTORS[:, 0]
    undefined = [
        pairwise("pearson", x, np.ones(40)),
        pairwise("kendall", x[:2], x[:2]),
        partial(x, OUTCOMES[:, 0], given=2 * x),
        canonical(FACTORS[:4], OUTCOMES[:4, :1]),
        canonical(np.ones((40, 2)), OUTCOMES),
        canonical(FACTORS, np.full((40, 2), np.nan)),
    ]
    assert all(np.isnan(found.coefficient) for found in undefined)

"""Correlations over the rows that have every value they need. An undefined one is NaN."""

from typing import NamedTuple

import numpy as np
from scipy import linalg, stats

from demandhouse.forecasting.panel import Floats

PAIRWISE = {"pearson": stats.pearsonr, "spearman": stats.spearmanr, "kendall": stats.kendalltau}


class Correlation(NamedTuple):
    n: int
    coefficient: float = np.nan
    p_value: float = np.nan


def pairwise(method: str, x: Floats, y: Floats) -> Correlation:
    x, y = _complete_rows(x, y)
    if len(x) < 3 or np.ptp(x) == 0 or np.ptp(y) == 0:
        return Correlation(len(x))
    return Correlation(len(x), *PAIRWISE[method](x, y))


def partial(x: Floats, y: Floats, given: Floats) -> Correlation:
    """r = (r_xy - r_xz r_yz) / sqrt((1 - r_xz²)(1 - r_yz²)), tested by t with n - 3 degrees."""
    columns = np.column_stack(_complete_rows(x, y, given))
    n = len(columns)
    if n < 4 or (np.ptp(columns, axis=0) == 0).any():
        return Correlation(n)
    xy, xz, yz = np.atleast_2d(np.corrcoef(columns.T))[np.triu_indices(3, 1)]
    unexplained = (1 - xz**2) * (1 - yz**2)
    if unexplained < 1e-12:
        return Correlation(n)
    r = np.clip((xy - xz * yz) / np.sqrt(unexplained), -1, 1)
    return Correlation(n, r, stats.beta.cdf(1 - r**2, (n - 3) / 2, 0.5))


def canonical(factors: Floats, outcomes: Floats) -> Correlation:
    """The first canonical correlation with one or two outcomes; with one, the multiple correlation.

    Factors that are wholly unknown, constant or redundant drop out. For p factors and q ≤ 2
    outcomes, Wilks' Λ has an exact test: Λ^(1/q) ~ Beta(q(n - p - q)/2, qp/2).
    """
    factors, outcomes = _complete_rows(factors[:, ~np.isnan(factors).all(axis=0)], outcomes)
    n = len(factors)
    if n < 3:
        return Correlation(n)
    left, right = _basis(factors), _basis(outcomes)
    p, q = left.shape[1], right.shape[1]
    if min(p, q) == 0 or n <= p + q:
        return Correlation(n)
    roots = np.minimum(linalg.svdvals(left.T @ right), 1)
    wilks = np.prod(1 - roots**2)
    return Correlation(
        n, roots[0], stats.beta.cdf(wilks ** (1 / q), q * (n - p - q) / 2, q * p / 2)
    )


def _complete_rows(*arrays: Floats) -> list[Floats]:
    known = ~np.isnan(np.column_stack(arrays)).any(axis=1)
    return [array[known] for array in arrays]


def _basis(columns: Floats) -> Floats:
    varying = columns[:, np.ptp(columns, axis=0) > 0]
    return linalg.orth((varying - varying.mean(axis=0)) / varying.std(axis=0), rcond=1e-8)

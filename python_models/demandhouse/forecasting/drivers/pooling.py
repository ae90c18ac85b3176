"""Coefficients that are shrunk up a tree: series to SKC, to subcategory, to the whole level.

    coefficients of a node = those of its parent + a normal departure

Evidence is passed up the tree and estimates down it, which is exact for normal likelihoods. How far
each tier departs is learned, so series that prove alike are pooled and those that differ are not.
"""

from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.history import group_sums
from demandhouse.forecasting.panel import Floats, Indices
from demandhouse.forecasting.scales import DEPARTURE

_PRIOR_STRENGTH = 2.0  # in nodes
_ROUNDS = 4


@dataclass(frozen=True)
class Evidence:
    """For each node, a log-likelihood of b: pull' b - b' precision b / 2."""

    precision: Floats  # nodes by coefficients by coefficients
    pull: Floats  # nodes by coefficients

    def about_parent(self, variances: Floats) -> Evidence:
        """What it says of the parent, given that a node departs from it with these variances."""
        damping = np.linalg.inv(np.eye(len(variances)) + self.precision * variances)
        return Evidence(damping @ self.precision, np.matvec(damping, self.pull))

    def added_up(self, parent: Indices) -> Evidence:
        count = int(parent.max()) + 1
        return Evidence(*(group_sums(x, parent, count) for x in (self.precision, self.pull)))

    def slope_at(self, coefficients: Floats) -> Floats:
        return self.pull - np.matvec(self.precision, coefficients)


def pool(
    evidence: Evidence, parents: list[Indices], mean: Floats, covariance: Floats
) -> tuple[list[Floats], Floats]:
    """Each tier's coefficients, from the leaves to the root; and the variances of the leaves.

    `parents` has, for each tier below the root, each node's place in the next tier.
    """
    # As a share of the whole level's prior spread.
    prior = DEPARTURE**2 * np.diag(covariance)
    variances = np.tile(prior, (len(parents), 1))
    for _ in range(_ROUNDS):
        passed_up, tier = [], evidence
        for parent, variance in zip(parents, variances, strict=True):
            passed_up.append(tier.about_parent(variance))
            tier = passed_up[-1].added_up(parent)
        precision = tier.precision[0] + np.linalg.inv(covariance)
        estimates = [mean + np.linalg.solve(precision, tier.slope_at(mean)[0])[None]]
        for depth in reversed(range(len(parents))):
            inherited, told = estimates[0][parents[depth]], passed_up[depth]
            departures = variances[depth] * told.slope_at(inherited)
            estimates.insert(0, inherited + departures)
            freedom = variances[depth] * np.diag(told.precision.sum(axis=0))
            energy = (departures**2).sum(axis=0)
            variances[depth] = (energy + _PRIOR_STRENGTH * prior) / (freedom + _PRIOR_STRENGTH)
    return estimates, variances[0]

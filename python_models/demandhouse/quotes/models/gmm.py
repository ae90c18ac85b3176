"""The Gaussian mixture of Rong, Yao, Yang and Gao."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import logit, softmax
from sklearn.mixture import GaussianMixture

from demandhouse.quotes.encoding import ScaledFeatures
from demandhouse.quotes.quotes import Flags, Floats, Quotes, Rows

_MAX_TRAINING = 20_000
# Encoded categories take few values; without a floor, components collapse on to them.
_MIN_VARIANCE = 0.003
# At full scale the outcome would split the components into winners and losers, not segments.
_OUTCOME_SCALE = 0.1


@dataclass
class OutcomeMixture:
    """p(x, won) = sum of weight_k * N(x, won | mean_k, covariance_k), fitted by EM.

    The mixture covers the outcome, as in the paper, but a prediction conditions on the features
    alone: P(won | x) = sum of P(k | x) * E[won | x, k], each expectation being linear in x.
    """

    components: int

    def fit(self, scaled: Floats, won: Flags) -> Self:
        self.mixture = GaussianMixture(
            min(self.components, len(won)),
            reg_covar=_MIN_VARIANCE,
            tol=0.05,
            init_params="k-means++",
            random_state=0,
        ).fit(np.column_stack([scaled, won * _OUTCOME_SCALE]))
        # A line leaves 0 to 1, so it stops where an outcome is a tenth as likely as usual.
        win_rate = (won.sum() + 1) / (len(won) + 2)
        self._limits = win_rate / 10, 1 - (1 - win_rate) / 10
        return self

    def condition(self, scaled: Floats) -> tuple[Floats, Floats]:
        """P(k | x) and E[won | x, k], each quotes by components."""
        log_densities, expectations = [], []
        # The factor is upper triangular: its last column holds the regression of the outcome on
        # the features, and the rest is the factor of the features on their own.
        for mean, factor in zip(
            self.mixture.means_, self.mixture.precisions_cholesky_, strict=True
        ):
            whitened = (scaled - mean[:-1]) @ factor[:-1]
            distance = (whitened[:, :-1] ** 2).sum(axis=1)
            log_densities.append(np.log(factor.diagonal()[:-1]).sum() - distance / 2)
            expectations.append((mean[-1] - whitened[:, -1] / factor[-1, -1]) / _OUTCOME_SCALE)
        membership = softmax(np.log(self.mixture.weights_) + np.transpose(log_densities), axis=1)
        return membership, np.transpose(expectations)

    def log_odds(self, scaled: Floats) -> Floats:
        membership, expectations = self.condition(scaled)
        return logit((membership * expectations.clip(*self._limits)).sum(axis=1))


@dataclass
class Gmm:
    features: list[str]
    components: int

    def fit(self, training: Quotes, validation: Quotes) -> Self:
        self._encoder = ScaledFeatures().fit(training.only(self.features))
        sample = training.sample(_MAX_TRAINING)
        self._mixture = OutcomeMixture(self.components).fit(self._scaled(sample), sample.won)
        return self

    def log_odds(self, quotes: Quotes) -> Floats:
        return self._mixture.log_odds(self._scaled(quotes))

    def likeliest_component(self, quotes: Quotes) -> Rows:
        membership, _ = self._mixture.condition(self._scaled(quotes))
        return membership.argmax(axis=1)

    def _scaled(self, quotes: Quotes) -> Floats:
        return self._encoder.transform(quotes.only(self.features))

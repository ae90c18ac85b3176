"""The Gaussian mixture on encoded quotes."""

from dataclasses import dataclass
from typing import Self

from demandhouse.methods import GaussianMixtureClassifier
from demandhouse.quotes.encoding import ScaledFeatures
from demandhouse.quotes.quotes import Floats, Quotes

_MAX_TRAINING = 20_000


@dataclass
class Gmm:
    features: list[str]
    components: int

    def fit(self, training: Quotes, validation: Quotes) -> Self:
        self._encoder = ScaledFeatures().fit(training.only(self.features))
        sample = training.sample(_MAX_TRAINING)
        self._mixture = GaussianMixtureClassifier(self.components, scale=False)
        self._mixture.fit(self._scaled(sample), sample.won)
        return self

    def log_odds(self, quotes: Quotes) -> Floats:
        return self._mixture.decision_function(self._scaled(quotes))

    def membership(self, quotes: Quotes) -> Floats:
        """The probability of each component, as quotes by components."""
        membership, _ = self._mixture.condition(self._scaled(quotes))
        return membership

    def _scaled(self, quotes: Quotes) -> Floats:
        return self._encoder.transform(quotes.only(self.features))

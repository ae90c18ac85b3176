from typing import Protocol, Self

from demandhouse.quotes.quotes import Floats, Quotes


class Classifier(Protocol):
    """Fits its own encoders on `training`, and may stop early on `validation`."""

    def fit(self, training: Quotes, validation: Quotes) -> Self: ...

    def log_odds(self, quotes: Quotes) -> Floats: ...

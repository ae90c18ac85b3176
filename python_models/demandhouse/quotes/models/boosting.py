from typing import Self

from sklearn.ensemble import HistGradientBoostingClassifier

from demandhouse.quotes.encoding import WinRateFeatures
from demandhouse.quotes.quotes import Floats, Quotes


class Boosting:
    """Gradient-boosted trees, which grow leafier with more quotes to learn from."""

    def fit(self, training: Quotes, validation: Quotes) -> Self:
        self._encoder = WinRateFeatures()
        self._model = HistGradientBoostingClassifier(
            learning_rate=0.15,
            max_iter=200,
            max_leaf_nodes=min(31, 4 + len(training) // 1_000),
            min_samples_leaf=min(20, 1 + len(training) // 10),
            l2_regularization=5,
            early_stopping=True,
            n_iter_no_change=6,
            random_state=0,
        ).fit(
            self._encoder.fit_transform(training),
            training.won,
            sample_weight=training.weight,
            X_val=self._encoder.transform(validation),
            y_val=validation.won,
            sample_weight_val=validation.weight,
        )
        return self

    def log_odds(self, quotes: Quotes) -> Floats:
        return self._model.decision_function(self._encoder.transform(quotes))

"""Gradient-boosted trees for the mean, with Poisson loss."""

from typing import Self

import numpy as np

from demandhouse.forecasting.global_features import Matrix
from demandhouse.forecasting.models.global_model import capacity
from demandhouse.forecasting.panel import Floats

_BINS = 32


class Booster:
    examples = 40_000

    def fit(self, features: Matrix, targets: Floats, weights: Floats, periods: int) -> Self:
        from sklearn.ensemble import HistGradientBoostingRegressor  # Slow, so workers alone do.

        shares = np.linspace(0, 1, _BINS + 1)[1:-1]
        self._edges = [np.unique(np.quantile(x[~np.isnan(x)], shares)) for x in features.T]
        size = capacity(periods)
        self._trees = HistGradientBoostingRegressor(
            loss="poisson",
            max_iter=round(60 * size),
            max_leaf_nodes=round(16 * size),
            max_bins=_BINS,
            max_features=0.3,
            min_samples_leaf=round(len(targets) / size) // 200,
            l2_regularization=10,
            early_stopping=False,
            random_state=0,
        ).fit(self._binned(features), targets, weights * len(weights))
        return self

    def predict(self, features: Matrix) -> Floats:
        return self._trees.predict(self._binned(features))[:, None]

    def _binned(self, features: Matrix) -> Floats:
        """scikit-learn bins weighted rows itself, but takes longer over it than over the trees."""
        bins = [np.searchsorted(edges, x) for edges, x in zip(self._edges, features.T, strict=True)]
        return np.where(np.isnan(features), np.nan, np.array(bins).T)

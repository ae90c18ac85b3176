"""The quote paper's Gaussian mixture, as a classifier."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit, logit, softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from demandhouse.forecasting.panel import Floats
from demandhouse.methods.frames import require_count


class GaussianMixtureClassifier(ClassifierMixin, BaseEstimator):
    """The chance of a yes-or-no outcome, from a Gaussian mixture over the features and the outcome.

    EM fits p(x, y) = sum of weight_k N(x, y | mean_k, covariance_k). A prediction conditions on
    the features alone: P(y | x) = sum of P(k | x) E[y | x, k], each expectation being linear in x.
    The mixture is that of Rong, Yao, Yang and Gao, the quote paper in docs/papers.md.

    Parameters
    ----------
    n_components : how many Gaussians are mixed. The paper ends at 7.
    scale : whether to scale each feature from its least, 0, to its greatest, 1.
    reg_covar : added to every variance, so that no component collapses on a feature's few values.
    outcome_scale : the value of a yes. At 1, components would be the yeses and the noes.
    tol : EM stops when the mean log-likelihood gains less than this.
    random_state : the seed of the k-means++ start.

    Attributes
    ----------
    classes_ : the two outcomes, in order. The second is the yes.
    mixture_ : scikit-learn's GaussianMixture, over the scaled features and then the outcome.
    """

    def __init__(
        self,
        n_components: int = 7,
        *,
        scale: bool = True,
        reg_covar: float = 0.003,
        outcome_scale: float = 0.1,
        tol: float = 0.05,
        random_state: int | None = 0,
    ) -> None:
        self.n_components, self.scale, self.reg_covar = n_components, scale, reg_covar
        self.outcome_scale, self.tol, self.random_state = outcome_scale, tol, random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """`X` is rows by numeric features, with no blanks. `y` is booleans, or any two labels."""
        # Imported here, so that a build without quotes does not pay for it.
        from sklearn.mixture import GaussianMixture

        require_count("n_components", self.n_components)
        if not self.outcome_scale > 0:
            raise ValueError(f"outcome_scale must be above 0, not {self.outcome_scale!r}.")
        features, outcomes = validate_data(self, _as_columns(X), y, dtype=float)
        self.classes_ = _two_classes(outcomes)
        is_yes = outcomes == self.classes_[1]
        span = np.ptp(features, axis=0)
        self._lowest = features.min(axis=0) if self.scale else 0.0
        self._span = np.where(span > 0, span, np.inf) if self.scale else 1.0
        self.mixture_ = GaussianMixture(
            min(self.n_components, len(is_yes)),
            reg_covar=self.reg_covar,
            tol=self.tol,
            init_params="k-means++",
            random_state=self.random_state,
        ).fit(np.column_stack([self._scaled(features), is_yes * self.outcome_scale]))
        # A linear expectation can leave 0 to 1. It is cut at a tenth of each outcome's usual rate.
        rate = (is_yes.sum() + 1) / (len(is_yes) + 2)
        self._limits = rate / 10, 1 - (1 - rate) / 10
        return self

    def condition(self, X: ArrayLike) -> tuple[Floats, Floats]:
        """P(k | x) and E[y | x, k], each rows by components."""
        check_is_fitted(self)
        scaled = self._scaled(validate_data(self, _as_columns(X), dtype=float, reset=False))
        mixture, log_densities, expectations = self.mixture_, [], []
        # The factor is upper triangular: its last column holds the regression of the outcome on
        # the features, and the rest is the factor of the features on their own.
        for mean, factor in zip(mixture.means_, mixture.precisions_cholesky_, strict=True):
            whitened = (scaled - mean[:-1]) @ factor[:-1]
            distance = (whitened[:, :-1] ** 2).sum(axis=1)
            log_densities.append(np.log(factor.diagonal()[:-1]).sum() - distance / 2)
            expectations.append((mean[-1] - whitened[:, -1] / factor[-1, -1]) / self.outcome_scale)
        membership = softmax(np.log(mixture.weights_) + np.transpose(log_densities), axis=1)
        return membership, np.transpose(expectations)

    def decision_function(self, X: ArrayLike) -> Floats:
        """The log-odds of a yes."""
        membership, expectations = self.condition(X)
        return logit((membership * expectations.clip(*self._limits)).sum(axis=1))

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Rows by `classes_`."""
        return expit(np.outer(self.decision_function(X), [-1, 1]))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        is_yes = self.decision_function(X) > 0
        return self.classes_[is_yes.astype(int)]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def _scaled(self, features: Floats) -> Floats:
        return (features - self._lowest) / self._span


def _as_columns(features: Any) -> Any:
    """A Series is one feature."""
    return features.to_frame() if hasattr(features, "to_frame") else features


def _two_classes(outcomes: NDArray[Any]) -> NDArray[Any]:
    if outcomes.dtype == bool:
        return np.array([False, True])
    check_classification_targets(outcomes)
    classes = np.unique(outcomes)
    if len(classes) != 2:
        found = "1 class" if len(classes) == 1 else f"{len(classes)} classes"
        raise ValueError(f"Only binary classification is supported, and y has {found}.")
    return classes

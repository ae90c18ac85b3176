"""The papers' methods, as estimators in scikit-learn's style. See docs/papers.md."""

from demandhouse.methods.gm11 import GM11
from demandhouse.methods.mixture import GaussianMixtureClassifier
from demandhouse.methods.pso_bp import PsoBp

__all__ = ["GM11", "GaussianMixtureClassifier", "PsoBp"]

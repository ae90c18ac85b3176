"""The papers' methods, as estimators in scikit-learn's style. See docs/papers.md."""

from importlib import import_module
from typing import Any

_MODULES = {"GM11": "gm11", "GaussianMixtureClassifier": "mixture", "PsoBp": "pso_bp"}
__all__ = ["GM11", "GaussianMixtureClassifier", "PsoBp"]


def __getattr__(name: str) -> Any:
    # scikit-learn takes seconds to import, so only a process that uses an estimator does.
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

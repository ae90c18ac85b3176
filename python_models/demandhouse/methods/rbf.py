"""A radial basis function network: Gaussian units on k-means++ centres, and a linear output."""

import numpy as np

from demandhouse.neural.layers import Array
from demandhouse.neural.training import Examples

_UNITS = 40
_PENALTIES = (1e-4, 1e-3, 1e-2)


class Rbf:
    """log factor = b + sum_j w_j exp(-gamma |inputs - centre_j|^2)"""

    def fit(self, training: Examples, validation: Examples, random: np.random.Generator) -> None:
        # Imported here, so that only a process that fits pays for it.
        from sklearn.cluster import kmeans_plusplus
        from sklearn.linear_model import PoissonRegressor
        from sklearn.metrics import mean_poisson_deviance

        inputs = training.inputs.astype(float)
        self._centres, _ = kmeans_plusplus(
            inputs, min(_UNITS, len(inputs)), random_state=random.integers(2**31)
        )
        # Units about as wide as the cloud of inputs overlap, which keeps the surface smooth.
        self._gamma = 0.25 / inputs.var(axis=0).sum()
        fitting = self._activated(training)
        units, targets, importance = self._activated(validation)
        outputs = [
            PoissonRegressor(alpha=penalty, solver="newton-cholesky").fit(*fitting)
            for penalty in _PENALTIES
        ]
        self._output = min(
            outputs,
            key=lambda output: mean_poisson_deviance(
                targets, output.predict(units), sample_weight=importance
            ),
        )

    def predict(self, inputs: Array) -> Array:
        return self._output.predict(self._units(inputs))

    def _units(self, inputs: Array) -> Array:
        from sklearn.metrics.pairwise import rbf_kernel

        return rbf_kernel(inputs.astype(float), self._centres, self._gamma)

    def _activated(self, examples: Examples) -> tuple[Array, Array, Array]:
        return self._units(examples.inputs), examples.targets[:, 0], examples.importance[:, 0]

"""Layers over grids, shaped (examples, rows, columns, channels)."""

from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from demandhouse.neural.layers import Array, Backward, Dense, Weightless


class Convolution:
    """A 3 by 3 convolution, padded with zeros so that the grid keeps its shape."""

    def __init__(self, channels_in: int, channels_out: int) -> None:
        self._kernel = Dense(9 * channels_in, channels_out)
        self.size = self._kernel.size

    def initial_weights(self, random: np.random.Generator) -> Array:
        return self._kernel.initial_weights(random)

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        channels_in, channels_out = inputs.shape[-1], self._kernel.outputs
        outputs, step_back = self._kernel.forward(weights, _patches(inputs))

        def backward(gradient: Array) -> tuple[Array, Array]:
            of_patches, of_weights = step_back(gradient.reshape(-1, channels_out))
            return _sum_patches(
                of_patches.reshape(*inputs.shape[:3], 3, 3, channels_in)
            ), of_weights

        return outputs.reshape(*inputs.shape[:3], channels_out), backward


class MaxPool(Weightless):
    """The largest value of each block of cells. The blocks must tile the grid."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        count, rows, columns, channels = inputs.shape
        blocks = inputs.reshape(
            count, rows // self.rows, self.rows, columns // self.columns, self.columns, channels
        )
        largest = blocks.max(axis=(2, 4), keepdims=True)

        def backward(gradient: Array) -> tuple[Array, Array]:
            is_largest = (blocks == largest).astype(gradient.dtype)
            # Flat stretches tie, and tied cells share the gradient.
            each = gradient.reshape(largest.shape) / is_largest.sum(axis=(2, 4), keepdims=True)
            return (is_largest * each).reshape(inputs.shape), weights

        return largest[:, :, 0, :, 0], backward


def _padded(shape: tuple[int, ...], like: Array) -> Array:
    return np.zeros((shape[0], shape[1] + 2, shape[2] + 2, shape[-1]), like.dtype)


def _patches(grids: Array) -> Array:
    """A row for each cell, holding its 3 by 3 neighbourhood."""
    padded = _padded(grids.shape, grids)
    padded[:, 1:-1, 1:-1] = grids
    windows = sliding_window_view(padded, (3, 3), axis=(1, 2))
    return windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, 9 * grids.shape[-1])


def _sum_patches(patches: Array) -> Array:
    """Adds each neighbourhood back on to the cells that it came from."""
    _, rows, columns = patches.shape[:3]
    padded = _padded(patches.shape, patches)
    for down, across in product(range(3), repeat=2):
        padded[:, down : down + rows, across : across + columns] += patches[:, :, :, down, across]
    return padded[:, 1:-1, 1:-1]

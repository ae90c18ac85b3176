"""Reconciliation by weighted least squares (Hyndman and others, 2011), in proportion to size.

With x the bottom level's cells, S their summing matrix and y the other levels' own forecasts,

    reconciled = x + V S' (S V S' + W)^-1 (y - S x),  V = diag(x),  W = diag(S x (1 - w) / w).

A level with weight w would, alone, move its sum that share of the way to its own forecast.
"""

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.sparse.linalg import cg

from demandhouse.forecasting.panel import Floats
from demandhouse.forecasting.scales import LARGEST_CORRECTION

LARGEST_WEIGHT = 0.99  # Two levels that disagree can't both be met.


def reconciling_factors(
    cells: Floats, summing: csr_array, change: Floats, weight: Floats
) -> Floats:
    """What multiplies each cell. `change` is y / S x - 1, for each row of `summing`."""
    sums = summing @ cells
    rows = np.flatnonzero((weight > 0) & (sums > 0))
    if not len(rows):
        return np.ones_like(cells)
    summing, sums, weight = summing[rows], sums[rows], weight[rows]
    system = summing @ diags_array(cells) @ summing.T + diags_array(sums * (1 - weight) / weight)
    moves, _ = cg(system, sums * change[rows], rtol=1e-10, M=diags_array(weight / sums))
    return np.clip(1 + summing.T @ moves, 1 / LARGEST_CORRECTION, LARGEST_CORRECTION)

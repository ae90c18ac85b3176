"""A forecast's variance in the three parts that orders draw their demand paths from."""

import numpy as np

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.hierarchy.distributions import Distribution


def level_and_noise(
    made: Distribution, is_by_the_piece: Floats, history_periods: Floats, over_time: Floats
) -> tuple[Floats, Floats]:
    """The deviations of a wrong level, which lasts, and of noise, which passes.

    The third part is the chance in a count of pieces, which the paths add themselves.
    """
    variance, chance = made.deviation**2, made.units * is_by_the_piece
    # With little history, most of the error is in the level.
    lasting = np.maximum(over_time, 2 / (2 + history_periods))
    noise = np.maximum((1 - lasting) * variance - chance, 0)
    # Noise is no greater for being further off, so what a band gains with time is in the level.
    first = np.argmax(made.units > 0, axis=1, keepdims=True)
    nearest = np.take_along_axis(ratio(noise, made.units**2), first, axis=1)
    noise = np.minimum(noise, nearest * made.units**2)
    return np.sqrt(np.maximum(variance - chance - noise, 0)), np.sqrt(noise)

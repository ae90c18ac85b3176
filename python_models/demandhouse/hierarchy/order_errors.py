"""A forecast's variance in the three parts that orders draw their demand paths from."""

from collections.abc import Callable

import numpy as np

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.forecasting.scales import MONTH_WEEKS
from demandhouse.forecasting.shrinkage import PRIOR_ACTUALS
from demandhouse.hierarchy.backtests import Backtest
from demandhouse.hierarchy.distributions import Distribution
from demandhouse.hierarchy.levels import Level

_PERIODS = MONTH_WEEKS  # about an order's lead time and review
_USUAL_OVER_TIME, _USUAL_ACROSS_STORES = 0.3, 0.15


def order_errors(
    level: Level, made: Distribution, history_periods: Floats, backtests: list[Backtest]
) -> dict[str, Floats | float]:
    """`common_share` is the part of a wrong level that an SKC's stores have in common."""
    over_time = _typical(backtests, lambda _, x: x.sum(axis=1), _USUAL_OVER_TIME)
    across = _typical(backtests, lambda then, x: then.summed_by("skc", x), _USUAL_ACROSS_STORES)
    pieces = level.series["is_by_the_piece"].to_numpy(float)[:, None]
    lasting, passing = level_and_noise(made, pieces, history_periods, over_time)
    common = min(across / max(over_time, 0.01), 1)
    return {"level_deviation": lasting, "noise_deviation": passing, "common_share": common}


def level_and_noise(
    made: Distribution, is_by_the_piece: Floats, history_periods: Floats, over_time: float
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


def _typical(
    backtests: list[Backtest], total: Callable[[Level, Floats], Floats], usual: float
) -> float:
    """The correlation of errors that `total` adds up, with every series counting alike.

    A total's band rests on the large sellers, which err together more. Most order lines are small.
    """
    products = pairs = sums = 0.0
    for each in backtests:
        scale = np.maximum(each.published.deviation, 1)
        errors = (each.errors(scale) / scale)[:, :_PERIODS]
        count = total(each.level, 1.0 - np.isnan(each.demand[:, :_PERIODS]))
        squares = total(each.level, errors**2)
        products += (total(each.level, errors) ** 2 - squares).sum()
        pairs += ((count - 1) * squares).sum()
        sums += (count > 1).sum()
    return float(np.clip(products / pairs, 0, 1)) if sums >= PRIOR_ACTUALS and pairs else usual

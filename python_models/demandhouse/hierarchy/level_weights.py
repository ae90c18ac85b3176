"""How far each level's own forecast counts against the sum of the bottom level's."""

from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.forecaster import PLANNED_EFFECTS
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.forecasting.scales import LARGEST_CORRECTION
from demandhouse.forecasting.shrinkage import NEGLIGIBLE_ERROR, prior_penalty
from demandhouse.hierarchy.bottom import BottomForecast
from demandhouse.hierarchy.levels import Level
from demandhouse.hierarchy.reconciliation import LARGEST_WEIGHT

_FEWEST_PERIODS = {"week": 4, "month": 3}
_STALE_DAYS = 21


@dataclass(frozen=True)
class Comparison:
    """A level's own forecast beside the sum of the bottom level's, by series and period."""

    level: Level
    summed: Floats
    started: Floats  # the part of that sum which reconciling may change
    change: Floats  # that would meet the level's own forecast, or NaN where it has none to offer
    prior: Floats  # one a series: its weight before any backtest


def compare(level: Level, fitted: dict[str, Floats], bottom: BottomForecast) -> Comparison:
    """It leaves out plans, launches and endings, which the bottom level knows better."""
    units = bottom.amounts["units"]
    unplanned = units - sum(bottom.amounts[name] for name in PLANNED_EFFECTS)
    unplanned += bottom.ended_units * (not level.by_skc)
    summed, started, expected = map(
        bottom.total(level), (units, units * bottom.has_started, unplanned * bottom.has_started)
    )
    planned = sum(fitted[name] for name in PLANNED_EFFECTS)
    own = (fitted["units"] - planned) * fitted["share_to_come"]
    factor = np.clip(ratio(own, expected, np.nan), 1 / LARGEST_CORRECTION, LARGEST_CORRECTION)
    factor[fitted["history_periods"] < _FEWEST_PERIODS[level.grain]] = np.nan
    return Comparison(level, summed, started, factor - 1, _prior(level, bottom))


def level_weights(now: Comparison, earlier: list[tuple[Comparison, Floats]]) -> Floats:
    """By series and period. Each earlier comparison comes with the demand since seen, or NaN."""
    level = now.level
    weight = np.clip(now.prior + _earned(earlier), 0, LARGEST_WEIGHT) * ~np.isnan(now.change)
    if level.is_base_grain:
        return weight
    # Monthly models can't see the month that has begun.
    days_unseen = (level.seen_through - level.periods[0].item()).days + 1
    return weight * np.clip(1 - days_unseen / _STALE_DAYS, 0, 1)


def _prior(level: Level, bottom: BottomForecast) -> Floats:
    """Where a wide range turns over fast, its total is far steadier than the sum of its SKCs."""
    if level.by_skc or not level.is_base_grain:
        return np.zeros((len(level.series), 1))
    labels = bottom.labels.assign(units=(bottom.amounts["units"] * bottom.has_started).sum(axis=1))
    skcs = labels.groupby(["subcategory", "skc"])["units"].sum()
    # As many equal sellers as would spread the sales as widely.
    width = skcs.groupby(level=0).sum() ** 2 / (skcs**2).groupby(level=0).sum()
    launches = (width * bottom.turnover).reindex(level.series.index).fillna(0).to_numpy()[:, None]
    return launches**2 / (3 + launches**2)


def _earned(earlier: list[tuple[Comparison, Floats]]) -> float:
    """The least-squares step from the prior weights, shrunk as the candidates' weights are."""
    parts = [np.empty((4, 0))]
    for then, demand in earlier:
        gap = then.started * then.change
        period = np.broadcast_to(then.level.periods.astype(float), gap.shape)
        scored = np.array([gap, then.summed + then.prior * gap, demand, period])
        parts.append(scored[:, ~np.isnan(gap + demand)])
    gap, mixed, demand, period = np.hstack(parts)
    if not gap.any():
        return 0
    # A count's variance grows with its size.
    error, weight = demand - mixed, 1 / (mixed + mixed.mean() + 1e-6)
    pull, gaps = weight @ (error * gap), weight @ gap**2
    left = error - np.clip(pull / gaps, -1, 1) * gap
    noise = weight @ (left**2 + (NEGLIGIBLE_ERROR * mixed) ** 2)
    penalty = prior_penalty(len(np.unique(period)), len(gap))
    return round(pull / (gaps + penalty * noise), 6)

"""Training and validation windows, split by time. Recent days and big sellers are favoured."""

from dataclasses import dataclass

import numpy as np

from demandhouse.daily.features import YEAR, DailyFeatures, Windows
from demandhouse.forecasting.panel import Flags
from demandhouse.forecasting.scales import NEARBY

_TRAINING_WINDOWS, _VALIDATION_WINDOWS, _FEWEST_WINDOWS = 3000, 300, 20


@dataclass(frozen=True)
class Split:
    """Windows to learn from, whose days all come before `first_held_out`, and windows after it."""

    training: Windows
    validation: Windows
    first_held_out: int

    @property
    def can_train(self) -> bool:
        return len(self.training.row) >= _FEWEST_WINDOWS and len(self.validation.row) > 0


def split_by_time(features: DailyFeatures, random: np.random.Generator) -> Split:
    demand = features.panel.demand
    observed = np.flatnonzero(~np.isnan(demand).all(axis=0))
    held_out = min(len(observed) // 4, NEARBY["day"])
    first_held_out = int(observed[-held_out]) if held_out else 0
    usable = (features.level[:, :-1] > 1e-9) & ~np.isnan(demand[:, 1:])
    row, seen = np.nonzero(usable)
    # A window that is a year older is drawn half as often.
    chance = np.sqrt(features.level[row, seen]) * 0.5 ** ((demand.shape[1] - seen) / YEAR)

    def draw(among: Flags, most: int) -> Windows:
        share = chance * among
        count = min(most, int(among.sum()))
        drawn = random.choice(len(row), count, p=share / share.sum()) if count else row[:0]
        return Windows(row[drawn, None], seen[drawn, None])

    is_early = seen + 1 < first_held_out
    return Split(
        draw(is_early, _TRAINING_WINDOWS), draw(~is_early, _VALIDATION_WINDOWS), first_held_out
    )

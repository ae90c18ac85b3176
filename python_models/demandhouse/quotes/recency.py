"""Weights that favour recent deals."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from demandhouse.quotes.quotes import Quotes


class HalfLife(NamedTuple):
    share: float  # of the known outcomes
    fewest: int

    def in_quotes(self, known: Quotes) -> int:
        return max(round(self.share * len(known)), self.fewest)


def weighed(known: Quotes, half_life: HalfLife | None) -> Quotes:
    """A quote is as old as the middle of its life, and one with no date is the oldest.

    By the day of asking, quick wins would flatter; by closing, a sweep of stale quotes would alarm.
    """
    if half_life is None:
        return known
    newer = rankdata(-np.nan_to_num(known.asked_day + known.known_day, nan=-np.inf)) - 1
    return replace(known, weight=0.5 ** (newer / half_life.in_quotes(known)))

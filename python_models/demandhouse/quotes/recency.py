"""Weights that favour recent deals."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from demandhouse.quotes.quotes import Floats, Quotes


class HalfLife(NamedTuple):
    share: float  # of the known outcomes
    fewest: int

    def in_quotes(self, quotes: Quotes) -> int:
        return max(round(self.share * int(quotes.is_closed.sum())), self.fewest)


def weighed(known: Quotes, half_life: HalfLife | None) -> Quotes:
    """A quote is as old as the middle of its life, and one with no date is the oldest.

    By the day of asking, quick wins would flatter; by closing, a sweep of stale quotes would alarm.
    """
    return weighed_by(known.asked_day + known.known_day, known, half_life)


def weighed_by(times: Floats, quotes: Quotes, half_life: HalfLife | None) -> Quotes:
    """A quote's age is the number of closed ones with later times."""
    if half_life is None:
        return quotes
    times = np.nan_to_num(times, nan=-np.inf)
    closed = np.sort(times[quotes.is_closed])
    rank = (closed.searchsorted(times, "left") + closed.searchsorted(times, "right") + 1) / 2
    return replace(quotes, weight=0.5 ** ((len(closed) - rank) / half_life.in_quotes(quotes)))

"""What it says of a quote that it is still open.

Where wins close sooner than losses, closed quotes flatter the win rate and understate the waits.
"""

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import logit

from demandhouse.quotes.quotes import Flags, Floats, Quotes
from demandhouse.quotes.recency import HalfLife, weighed, weighed_by

_FEWEST_OUTLASTING = 30  # closed quotes; a longer wait takes the ratio of the longest that has them
_PRIOR_QUOTES = 10  # draw the ratio, and the pace of closing, towards 1


def odds_ratios(quotes: Quotes) -> Floats:
    """The share of wins that take longer than each quote has waited, over that share of losses.

    They are Aalen-Johansen estimates, in which an open quote counts for as long as it has waited.
    """
    waited = quotes.known_day - quotes.asked_day
    is_dated, ratios = ~np.isnan(waited), np.ones(len(quotes))
    dated, days = quotes[is_dated], waited[is_dated].clip(0).astype(int)
    outcomes = [dated.is_closed & (dated.won == won) for won in (True, False)]
    closings = np.array([np.bincount(days, has_outcome) for has_outcome in outcomes])
    supported = np.count_nonzero(_later(closings.sum(axis=0)) >= _FEWEST_OUTLASTING)
    if not supported:
        return ratios
    hazards = closings / np.bincount(days)[::-1].cumsum()[::-1]
    still_open = np.cumprod(np.append(1, 1 - hazards.sum(axis=0)))
    shares = hazards * still_open[:-1]
    later = _later(shares)[:, :supported]
    # Quotes that outlast every closing are taken to end as the slowest closed ones did.
    beyond = still_open[-1] * later[:, -1:] / later[:, -1].sum()
    overall = shares.sum(axis=1, keepdims=True) + beyond + 1 / len(dated)
    outlasting = (later + beyond) / overall + _PRIOR_QUOTES / closings.sum()
    of_wins, of_losses = (
        np.interp(_paced_waits(dated, has_outcome), np.arange(supported), share)
        for has_outcome, share in zip(outcomes, outlasting, strict=True)
    )
    ratios[is_dated] = of_wins / of_losses
    return ratios


def overstatement(quotes: Quotes, ratios: Floats, half_life: HalfLife | None) -> float:
    """How far the closed quotes' log-odds of winning are above those to expect of all quotes.

    The rate to expect counts an open quote as its chance at that rate, given its `odds_ratios`.
    """
    if (ratios == 1).all():
        return 0.0
    weight = weighed_by(quotes.asked_day, quotes, half_life).weight

    def surplus(rate: float) -> float:
        chances = np.where(quotes.is_closed, quotes.won, rate * ratios / (rate * ratios + 1 - rate))
        return weight @ (chances - rate) + 1 - 2 * rate  # Laplace's rule, as in `win_rate`

    closed = weighed(quotes[quotes.is_closed], half_life)
    return float(logit(closed.win_rate) - logit(brentq(surplus, 0, 1)))


def _paced_waits(quotes: Quotes, has_outcome: Flags) -> Floats:
    """Each quote's wait, in which a day counts for as much as such days see of this outcome.

    Where wins bunch at the end of a quarter, a quote that outlasts one has missed its best chance.
    The pace is learned for each third of each month of a quarter, so any fiscal year will do.
    """
    first = quotes.asked_day.min()
    asked = (quotes.asked_day - first).astype(int)
    known = np.maximum((quotes.known_day - first).astype(int), asked)
    dates = pd.DatetimeIndex((first + np.arange(known.max() + 1)).astype("datetime64[D]"))
    part = np.asarray(dates.month % 3 * 3 + (dates.day - 1) * 3 // dates.days_in_month)
    days = np.bincount(part)
    seen, even = (
        np.bincount(part[known], has_outcome, len(days)),
        has_outcome.sum() * days / days.sum(),
    )
    clock = ((seen + _PRIOR_QUOTES) / (even + _PRIOR_QUOTES))[part].cumsum()
    return clock[known] - clock[asked]


def _later(by_day: Floats) -> Floats:
    return by_day.sum(axis=-1, keepdims=True) - by_day.cumsum(axis=-1)

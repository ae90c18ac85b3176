"""What it says of a quote that it is still open.

Where wins close sooner than losses, closed quotes flatter the win rate and understate the waits.
"""

import numpy as np
import pyarrow as pa
from scipy.optimize import brentq
from scipy.special import logit

from demandhouse.quotes.quotes import Floats, Quotes
from demandhouse.quotes.recency import HalfLife, weighed, weighed_by

_FEWEST_OUTLASTING = 30  # closed quotes; a longer wait takes the ratio of the longest that has them
_PRIOR_QUOTES = 10  # draw the ratio towards 1


def waits_table(quotes: Quotes) -> pa.Table:
    """A row for each open quote."""
    is_open = ~quotes.is_closed
    return pa.table(
        {"position": quotes.position[is_open], "odds_ratio": odds_ratios(quotes)[is_open]}
    )


def odds_ratios(quotes: Quotes) -> Floats:
    """The share of wins that take longer than each quote has waited, over that share of losses.

    They are Aalen-Johansen estimates, in which an open quote counts for as long as it has waited.
    """
    waited = quotes.known_day - quotes.asked_day
    is_dated, ratios = ~np.isnan(waited), np.ones(len(quotes))
    dated, days = quotes[is_dated], waited[is_dated].clip(0).astype(int)
    closings = np.array(
        [np.bincount(days, dated.is_closed & (dated.won == won)) for won in (True, False)]
    )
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
    of_wins, of_losses = (later + beyond) / overall + _PRIOR_QUOTES / closings.sum()
    ratios[is_dated] = (of_wins / of_losses)[np.minimum(days, supported - 1)]
    return ratios


def overstatement(quotes: Quotes, half_life: HalfLife | None) -> float:
    """How far the closed quotes' log-odds of winning are above those to expect of all quotes.

    The rate to expect counts an open quote as its chance at that rate, given its wait.
    """
    ratios = odds_ratios(quotes)
    if (ratios == 1).all():
        return 0.0
    weight = weighed_by(quotes.asked_day, quotes, half_life).weight

    def surplus(rate: float) -> float:
        chances = np.where(quotes.is_closed, quotes.won, rate * ratios / (rate * ratios + 1 - rate))
        return weight @ (chances - rate) + 1 - 2 * rate  # Laplace's rule, as in `win_rate`

    closed = weighed(quotes[quotes.is_closed], half_life)
    return float(logit(closed.win_rate) - logit(brentq(surplus, 0, 1)))


def _later(by_day: Floats) -> Floats:
    return by_day.sum(axis=-1, keepdims=True) - by_day.cumsum(axis=-1)

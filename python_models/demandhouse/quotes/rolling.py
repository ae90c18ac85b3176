"""The published probability of dated quotes, chosen and calibrated by rolling origins.

Open quotes are the newest, and random folds hide how a model ages.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy.special import expit, logit
from scipy.stats import rankdata
from threadpoolctl import threadpool_limits

from demandhouse.quotes.accounts import unseen_account_fallback, with_stand_ins
from demandhouse.quotes.calibration import as_published, best_f1_threshold
from demandhouse.quotes.classifier import Classifier
from demandhouse.quotes.models.boosting import Boosting
from demandhouse.quotes.models.logistic import Logistic
from demandhouse.quotes.quotes import Floats, Quotes
from demandhouse.quotes.recency import HalfLife, weighed
from demandhouse.quotes.shrinkage import (
    Trial,
    calibrated,
    fit_slope,
    shrinkage,
    trials_loss,
    win_rate_weights,
)
from demandhouse.quotes.splits import MIN_QUOTES, Split, split_of
from demandhouse.quotes.waits import odds_ratios, overstatement

_MODELS: dict[str, Callable[[], Classifier]] = {"logistic": Logistic, "boosting": Boosting}
# A model needs more quotes than a win rate does. Forgetting must gain some log-likelihood.
_HALF_LIVES = {None: 0.0, HalfLife(1 / 4, 200): 1.0, HalfLife(1 / 12, 150): 2.0}
_RATE_HALF_LIVES = (None, *(HalfLife(1 / parts, MIN_QUOTES) for parts in (4, 12, 36)))
# Shares of the known quotes, by date, that lie before each origin. Each scores up to the next.
_ORIGINS = np.array([4, 5, 6, 7, 8]) / 8
_SAMPLE = 20_000  # of the quotes, for the trials
_SCHEMA = pa.schema(
    {"position": pa.int64(), "split": pa.string(), "model": pa.string(), "fallback": pa.string()}
    | dict.fromkeys(["origins", "half_life"], pa.int32())
    | dict.fromkeys(
        ["win_probability", "threshold", "slope", "recent_win_rate", "shrinkage"], pa.float64()
    )
)


class Origin(NamedTuple):
    known: Quotes
    newest: Quotes  # closed or not; only their features are used
    scored: Quotes


class Choice(NamedTuple):
    loss: float
    model: str
    half_life: HalfLife | None
    slope: float
    trials: list[Trial]


def rolling_table(quotes: Quotes) -> pa.Table:
    """A row for each latest and each open quote; none where the dates allow no rolling test."""
    live, latest = quotes.as_seen_in("live"), quotes.as_seen_in("latest")
    origins = {
        "live": (live, Origin(live[live.is_closed], _newest(live), live[~live.is_closed])),
        "latest": (
            latest[~latest.is_latest],
            Origin(
                latest.earlier,
                latest[latest.is_latest],
                latest[latest.is_latest & latest.is_closed],
            ),
        ),
    }
    with threadpool_limits(1):
        tables = [_publish(name, *each) for name, each in origins.items()]
    return pa.concat_tables(tables)


def _publish(name: str, asked: Quotes, origin: Origin) -> pa.Table:
    earlier = list(_earlier_origins(asked, origin.known)) if len(origin.scored) else []
    if not earlier or not _can_learn(origin.known):
        return _SCHEMA.empty_table()
    choice = _choose(earlier)
    split = split_of(name, weighed(origin.known, choice.half_life), origin.scored)
    newest, scored, _ = _trial(choice.model, split, origin.newest)
    by_half_life = _win_rates([*earlier, origin])
    weights = win_rate_weights(choice.trials, by_half_life)
    win_rates = weights @ by_half_life
    share = shrinkage(choice.trials, win_rates, newest.mean())
    win_rate = win_rates[-1]
    # So far the levels are those of closed quotes, which are all that the latest test can score.
    if not origin.scored.is_closed.any():
        ratios = odds_ratios(asked)
        excess = np.array([overstatement(asked, ratios, life) for life in _RATE_HALF_LIVES])
        win_rate = weights @ expit(logit(by_half_life[:, -1]) - excess)
        of_model = overstatement(asked, ratios, choice.half_life)
        newest, scored = (expit(logit(each) - of_model) for each in (newest, scored))
    mean = share * win_rate + (1 - share) * newest.mean()
    probability, of_newest = (
        as_published(calibrated(each, newest, choice.slope, mean)) for each in (scored, newest)
    )
    common = {
        "split": name,
        "model": choice.model,
        "origins": len(earlier),
        "half_life": choice.half_life.in_quotes(origin.known) if choice.half_life else None,
        "threshold": best_f1_threshold(of_newest, of_newest),
        "slope": choice.slope,
        "recent_win_rate": round(win_rate, 6),
        "shrinkage": share,
    }
    columns = {
        "position": origin.scored.position,
        "win_probability": probability,
        "fallback": unseen_account_fallback(origin.scored, split.training),
    }
    return pa.table(columns | {key: [common[key]] * len(scored) for key in common}, _SCHEMA)


def _choose(origins: list[Origin]) -> Choice:
    """The model and memory that best foresaw the quotes after each origin."""
    choices = []
    for model, (half_life, handicap) in product(_MODELS, _HALF_LIVES.items()):
        trials = [
            _trial(model, split_of("", weighed(known, half_life), scored), newest)
            for known, newest, scored in origins
        ]
        slope = fit_slope(trials)
        choices.append(
            Choice(trials_loss(trials, slope) + handicap, model, half_life, slope, trials)
        )
    return min(choices, key=lambda choice: choice.loss)


def _win_rates(origins: list[Origin]) -> Floats:
    return np.array(
        [[weighed(each.known, life).win_rate for each in origins] for life in _RATE_HALF_LIVES]
    )


def _trial(model: str, split: Split, newest: Quotes) -> Trial:
    classifier = _MODELS[model]().fit(split.training, split.validation)

    def predict(quotes: Quotes) -> Floats:
        return as_published(expit(classifier.log_odds(quotes)))

    asked, scored = (
        with_stand_ins(predict, each, split.training) for each in (newest, split.scored)
    )
    return Trial(asked, scored, split.scored.won)


def _earlier_origins(asked: Quotes, known: Quotes) -> Iterator[Origin]:
    """Each learns from the outcomes known on its day, and scores the quotes asked next."""
    known = known.sample(_SAMPLE)
    asked = asked[asked.position <= known.position.max(initial=-1)]
    days = known.asked_day[~np.isnan(known.asked_day)]
    if not len(days):
        return
    for start, end in pairwise(np.unique(np.quantile(days, _ORIGINS, method="lower"))):
        then, scored = known[known.known_day <= start], _between(known, start, end)
        if _can_learn(then):
            yield Origin(then, _between(asked, start, end), scored)


def _between(quotes: Quotes, after: float, until: float) -> Quotes:
    return quotes[(quotes.asked_day > after) & (quotes.asked_day <= until)]


def _newest(quotes: Quotes) -> Quotes:
    """As many as an earlier origin scored. Open quotes alone would be no fair sample of them."""
    days = np.nan_to_num(quotes.asked_day, nan=-np.inf)
    return quotes[rankdata(-days, method="min") <= max(len(quotes) / 8, MIN_QUOTES)]


def _can_learn(known: Quotes) -> bool:
    return not split_of("", known, known).fallback

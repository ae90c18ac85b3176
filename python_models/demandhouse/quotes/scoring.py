"""Every model's win probabilities, by one code path for backtests and for open quotes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits

from demandhouse.quotes.accounts import unseen_account_fallback, with_stand_ins
from demandhouse.quotes.calibration import Calibration, best_f1_threshold, mean_log_loss
from demandhouse.quotes.classifier import Classifier
from demandhouse.quotes.grid import backtest_gmm, live_gmm
from demandhouse.quotes.models.boosting import Boosting
from demandhouse.quotes.models.gmm import Gmm
from demandhouse.quotes.models.logistic import Logistic
from demandhouse.quotes.models.networks import NetworkClassifier, ann, cnn
from demandhouse.quotes.quotes import Floats, Quotes
from demandhouse.quotes.splits import Split, backtest_splits, live_split

_SCHEMA = pa.schema(
    {
        "position": pa.int64(),
        "split": pa.string(),
        "model": pa.string(),
        "win_probability": pa.float64(),
        "threshold": pa.float64(),
        "validation_log_loss": pa.float64(),
        "fallback": pa.string(),
    }
)


class Scores(NamedTuple):
    win_probability: Floats
    threshold: float
    validation_log_loss: float | None = None


def score_quotes(quotes: Quotes, ranking: pa.Table, grid: pa.Table) -> pa.Table:
    """A row for each split, model and scored quote."""
    live = live_split(quotes)
    gmm = None if live.fallback else live_gmm(ranking, grid)
    # On matrices this small more threads only wait, and sums would depend on their number.
    with threadpool_limits(1):
        tables = list(_score_split(live, gmm))
        for split in backtest_splits(quotes):
            tables += _score_split(split, None if split.fallback else backtest_gmm(split))
    return pa.concat_tables(tables)


def _classifiers(gmm: Gmm | None) -> dict[str, Classifier | None]:
    return {
        "gmm": gmm,
        "ann": NetworkClassifier(ann),
        "cnn": NetworkClassifier(cnn),
        "logistic": Logistic(),
        "boosting": Boosting(),
    }


def _score_split(split: Split, gmm: Gmm | None) -> Iterator[pa.Table]:
    count, base_rate = len(split.scored), _base_rate(split)
    fallback = pa.repeat(pa.scalar(split.fallback, pa.string()), count)
    yield _table(split, "always_won", Scores(np.ones(count), 1.0), pa.nulls(count, pa.string()))
    yield _table(split, "base_rate", base_rate, fallback)
    unseen = unseen_account_fallback(split.scored, split.training)
    for model, classifier in _classifiers(gmm).items():
        if split.fallback or not classifier:
            yield _table(split, model, Scores(base_rate.win_probability, 0.5), fallback)
        else:
            yield _table(split, model, _fit_and_score(classifier, split), unseen)


def _fit_and_score(classifier: Classifier, split: Split) -> Scores:
    classifier.fit(split.training, split.validation)
    log_odds, won = classifier.log_odds(split.validation), split.validation.won
    calibration = Calibration().fit(log_odds, won)
    checked = calibration.probability(log_odds)

    def predict(quotes: Quotes) -> Floats:
        return calibration.probability(classifier.log_odds(quotes))

    probability = with_stand_ins(predict, split.scored, split.training)
    return Scores(probability, best_f1_threshold(checked, won), mean_log_loss(checked, won))


def _base_rate(split: Split) -> Scores:
    """Laplace's rule, (wins + 1) / (quotes + 2), which needs no quotes and is never certain."""
    known = split.known_outcomes
    rate = round((known.sum() + 1) / (len(known) + 2), 6)
    loss = None if split.fallback else mean_log_loss(np.array(rate), split.validation.won)
    return Scores(np.full(len(split.scored), rate), 0.5, loss)


def _table(split: Split, model: str, scores: Scores, fallback: pa.Array) -> pa.Table:
    count = len(split.scored)
    columns = {
        "position": split.scored.position,
        "split": pa.repeat(split.name, count),
        "model": pa.repeat(model, count),
        "win_probability": scores.win_probability,
        "threshold": np.full(count, scores.threshold),
        "validation_log_loss": pa.repeat(
            pa.scalar(scores.validation_log_loss, pa.float64()), count
        ),
        "fallback": fallback,
    }
    return pa.table(columns, _SCHEMA)

"""The search for the mixture's number of features and of components."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy.stats import rankdata
from threadpoolctl import threadpool_limits

from demandhouse.methods import GaussianMixtureClassifier
from demandhouse.quotes.calibration import best_f1_threshold
from demandhouse.quotes.encoding import ScaledFeatures
from demandhouse.quotes.models.gmm import Gmm
from demandhouse.quotes.quotes import Flags, Floats, Quotes
from demandhouse.quotes.ranking import rank_features
from demandhouse.quotes.splits import Split, live_split

_COMPONENTS = range(2, 11)
# Eleven backtests each search again, so they take larger steps.
_BACKTEST_COMPONENTS = _COMPONENTS[::4]
_FEATURE_COUNTS = 4
_SAMPLE = 2_500
_SCHEMA = pa.schema(
    {"features": pa.int32(), "components": pa.int32(), "n": pa.int32()}
    | dict.fromkeys(["auc", "precision", "recall", "f1"], pa.float64())
    | {"is_chosen": pa.bool_()}
)


class Cell(NamedTuple):
    features: int
    components: int
    n: int
    auc: float
    precision: float
    recall: float
    f1: float


def grid_table(quotes: Quotes) -> pa.Table:
    """The grid by 10-fold cross-validation, on a sample of all the closed quotes."""
    if live_split(quotes).fallback:
        return _SCHEMA.empty_table()
    sample = quotes[quotes.is_closed].as_seen_in("live").sample(_SAMPLE)
    folds = (sample.fold == fold for fold in np.unique(sample.fold))
    with threadpool_limits(1):
        cells = _search(((sample[~held], sample[held]) for held in folds), _COMPONENTS)
    rows = [cell._asdict() | {"is_chosen": cell is _best(cells)} for cell in cells]
    return pa.Table.from_pylist(rows, _SCHEMA)


def live_gmm(ranking: pa.Table, grid: pa.Table) -> Gmm:
    """The mixture that the tables of `ranking_table` and `grid_table` choose."""
    ranked = ranking.sort_by("rank")["feature"].to_pylist()
    [chosen] = grid.filter(grid["is_chosen"]).to_pylist()
    return Gmm(ranked[: chosen["features"]], chosen["components"])


def backtest_gmm(split: Split) -> Gmm:
    """Searches the grid again inside a split, whose scored quotes must not affect it."""
    training = split.training.sample(_SAMPLE)
    best = _best(_search([(training, split.validation.sample(_SAMPLE))], _BACKTEST_COMPONENTS))
    return Gmm(list(rank_features(training))[: best.features], best.components)


def _best(cells: list[Cell]) -> Cell:
    return min(cells, key=lambda cell: (-cell.auc, cell.features, cell.components))


def _search(folds: Iterable[tuple[Quotes, Quotes]], component_counts: range) -> list[Cell]:
    """Scores every cell on the held-out quotes of all the folds together."""
    outcomes, trials = [], defaultdict(list)
    for training, held_out in folds:
        outcomes.append(held_out.won)
        for size, log_odds, threshold in _try_sizes(training, held_out, component_counts):
            trials[size].append(np.stack([log_odds, log_odds >= threshold]))
    won = np.concatenate(outcomes)
    return [_score(size, np.hstack(parts), won) for size, parts in trials.items()]


def _try_sizes(
    training: Quotes, held_out: Quotes, component_counts: range
) -> Iterator[tuple[tuple[int, int], Floats, float]]:
    ranked = list(rank_features(training))
    encoder = ScaledFeatures().fit(training.only(ranked))
    known, unknown = (encoder.transform(part.only(ranked)) for part in (training, held_out))
    for features in _feature_counts(len(ranked)):
        for components in component_counts:
            mixture = GaussianMixtureClassifier(components, scale=False)
            mixture.fit(known[:, :features], training.won)
            threshold = best_f1_threshold(
                mixture.decision_function(known[:, :features]), training.won
            )
            yield (
                (features, components),
                mixture.decision_function(unknown[:, :features]),
                threshold,
            )


def _feature_counts(total: int) -> list[int]:
    """Evenly spaced, up to all the features."""
    steps = np.arange(1, _FEATURE_COUNTS + 1) * total / _FEATURE_COUNTS
    return sorted({int(step) for step in np.ceil(steps)})


def _score(size: tuple[int, int], trial: Floats, won: Flags) -> Cell:
    log_odds, called_won = trial
    wins, calls, hits = won.sum(), called_won.sum(), called_won[won].sum()
    pairs_in_order = rankdata(log_odds)[won].sum() - wins * (wins + 1) / 2
    return Cell(
        *size,
        n=len(won),
        auc=pairs_in_order / (wins * (len(won) - wins)),
        precision=hits / max(calls, 1),
        recall=hits / wins,
        f1=2 * hits / (calls + wins),
    )

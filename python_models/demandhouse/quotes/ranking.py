"""The paper's order of features: those that the others can't predict carry the most news."""

import numpy as np
import pyarrow as pa
from sklearn.metrics import r2_score
from sklearn.tree import DecisionTreeRegressor

from demandhouse.quotes.encoding import ScaledFeatures
from demandhouse.quotes.quotes import Floats, Quotes
from demandhouse.quotes.splits import live_split

_SAMPLE = 2_000
_SCHEMA = pa.schema({"feature": pa.string(), "rank": pa.int32(), "predictability": pa.float64()})


def rank_features(training: Quotes) -> dict[str, float]:
    """Each feature's R² from a tree on the others, lowest first. Outcomes play no part."""
    sample = training[:_SAMPLE]
    scaled = ScaledFeatures().fit(training).transform(sample)
    scores = {name: _predictability(scaled, column) for column, name in enumerate(sample.features)}
    return dict(sorted(scores.items(), key=lambda item: item[1]))


def ranking_table(quotes: Quotes) -> pa.Table:
    """The ranking that the live mixture uses."""
    split = live_split(quotes)
    ranking = {} if split.fallback else rank_features(split.training)
    columns = [list(ranking), list(range(1, len(ranking) + 1)), list(ranking.values())]
    return pa.table(columns, schema=_SCHEMA)


def _predictability(scaled: Floats, column: int) -> float:
    target, others = scaled[:, column], np.delete(scaled, column, axis=1)
    if not np.ptp(target):
        return 1.0
    if not others.size:
        return 0.0
    cut = len(scaled) * 3 // 4
    tree = DecisionTreeRegressor(max_depth=8, min_samples_leaf=5, random_state=0)
    tree.fit(others[:cut], target[:cut])
    return round(float(r2_score(target[cut:], tree.predict(others[cut:]))), 6)

"""Quotes as arrays, in the seeded order that SQL gives them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Rows = NDArray[np.int64]

FOLDS = 10


@dataclass(frozen=True)
class Quotes:
    """One entry a quote. Requests are in random order, so the first rows are a fair sample."""

    position: Rows
    fold: Rows  # from 0; open quotes have none, shown as -1
    won: Flags
    asked_day: Floats  # NaN without a date
    known_day: Floats  # when the outcome was known, or the last day that it was seen open
    earlier_fold: Rows  # among those known before the latest quotes were asked; else -1
    is_latest: Flags  # open ones included
    weight: Floats  # in training, for the models that take one
    # Integers number a category's values, a blank included. Floats are numbers, NaN where blank.
    features: dict[str, NDArray[Any]]
    left_out: dict[str, list[str]] = field(default_factory=dict)  # features, by test

    @classmethod
    def from_tables(cls, folds: Any, inputs: Any, left_out: Any) -> Self:
        """From the int_quote_ models of those names, whatever order their rows come in."""
        folds, inputs = pa.table(folds).sort_by("position"), pa.table(inputs)
        names = sorted(inputs["feature"].unique().to_pylist())
        return cls(
            position=folds["position"].to_numpy(),
            fold=folds["fold"].fill_null(-1).to_numpy(),
            won=folds["won"].fill_null(False).to_numpy(),
            asked_day=folds["asked_day"].to_numpy().astype(float),
            known_day=folds["known_day"].to_numpy().astype(float),
            earlier_fold=folds["earlier_fold"].fill_null(-1).to_numpy(),
            is_latest=folds["is_latest"].to_numpy(),
            weight=np.ones(len(folds)),
            features={
                name: _column(inputs.filter(pc.field("feature") == name), len(folds))
                for name in names
            },
            left_out=pa.table(left_out).to_pandas().groupby("test")["feature"].agg(list).to_dict(),
        )

    def __len__(self) -> int:
        return len(self.position)

    def __getitem__(self, rows: Flags | slice) -> Quotes:
        arrays: dict[str, Any] = {
            name: values[rows]
            for name, values in vars(self).items()
            if isinstance(values, np.ndarray)
        }
        features = {name: values[rows] for name, values in self.features.items()}
        return replace(self, features=features, **arrays)

    @property
    def is_closed(self) -> Flags:
        return self.fold >= 0

    @property
    def earlier(self) -> Quotes:
        """The quotes that the latest test learns from."""
        return replace(self, fold=self.earlier_fold)[self.earlier_fold >= 0]

    @property
    def rarer_outcomes(self) -> int:
        """The number of wins or of losses, whichever is smaller."""
        return int(min(self.won.sum(), (~self.won).sum()))

    @property
    def win_rate(self) -> float:
        """Laplace's rule, (wins + 1) / (quotes + 2), by weight."""
        return float((self.weight @ self.won + 1) / (self.weight.sum() + 2))

    def only(self, names: list[str]) -> Quotes:
        return replace(self, features={name: self.features[name] for name in names})

    def as_seen_in(self, test: str) -> Quotes:
        """Without the features that give the outcome away in 'out_of_fold', 'latest' or 'live'."""
        return self.only(
            [name for name in self.features if name not in self.left_out.get(test, [])]
        )

    def sample(self, size: int) -> Quotes:
        """The first `size` quotes, or more where one outcome would be under a twentieth of that."""
        enough = min(size // 20, self.rarer_outcomes)
        rarer_so_far = np.minimum(self.won.cumsum(), (~self.won).cumsum())
        return self[: max(size, int(np.searchsorted(rarer_so_far, enough)) + 1)]


def is_category(values: NDArray[Any]) -> bool:
    return values.dtype.kind == "i"


def on_quotes(
    analysis: Callable[..., pa.Table], folds: Any, inputs: Any, left_out: Any, *more: pa.Table
) -> pa.Table:
    return analysis(Quotes.from_tables(folds, inputs, left_out), *more)


def _column(cells: pa.Table, count: int) -> NDArray[Any]:
    if cells["label"].null_count:
        column, values = np.full(count, np.nan), cells["number"].to_numpy()
    else:
        codes, _ = pd.factorize(cells["label"].to_pandas(), sort=True)
        column, values = np.zeros(count, np.int64), codes + 1
    column[cells["position"].to_numpy()] = values
    return column

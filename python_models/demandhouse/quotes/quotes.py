"""Quotes as arrays, in the seeded order that SQL gives them."""

from dataclasses import dataclass, replace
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
    is_earlier: Flags  # closed, and dated before all the latest quotes
    is_latest: Flags
    # Integers number a category's values, a blank included. Floats are numbers, NaN where blank.
    features: dict[str, NDArray[Any]]

    @classmethod
    def from_tables(cls, folds: pa.Table, inputs: pa.Table) -> Self:
        """From int_quote_folds and int_quote_inputs, whatever order their rows come in."""
        folds = folds.sort_by("position")
        names = sorted(inputs["feature"].unique().to_pylist())
        return cls(
            position=folds["position"].to_numpy(),
            fold=folds["fold"].fill_null(-1).to_numpy(),
            won=folds["won"].fill_null(False).to_numpy(),
            is_earlier=folds["is_earlier"].to_numpy(),
            is_latest=folds["is_latest"].to_numpy(),
            features={
                name: _column(inputs.filter(pc.field("feature") == name), len(folds))
                for name in names
            },
        )

    def __len__(self) -> int:
        return len(self.position)

    def __getitem__(self, rows: Flags | slice) -> "Quotes":
        return Quotes(
            self.position[rows],
            self.fold[rows],
            self.won[rows],
            self.is_earlier[rows],
            self.is_latest[rows],
            {name: values[rows] for name, values in self.features.items()},
        )

    @property
    def is_closed(self) -> Flags:
        return self.fold >= 0

    @property
    def rarer_outcomes(self) -> int:
        """The number of wins or of losses, whichever is smaller."""
        return int(min(self.won.sum(), (~self.won).sum()))

    def only(self, names: list[str]) -> "Quotes":
        return replace(self, features={name: self.features[name] for name in names})

    def sample(self, size: int) -> "Quotes":
        """The first `size` quotes, or more where one outcome would be under a twentieth of that."""
        enough = min(size // 20, self.rarer_outcomes)
        rarer_so_far = np.minimum(self.won.cumsum(), (~self.won).cumsum())
        return self[: max(size, int(np.searchsorted(rarer_so_far, enough)) + 1)]


def is_category(values: NDArray[Any]) -> bool:
    return values.dtype.kind == "i"


def _column(cells: pa.Table, count: int) -> NDArray[Any]:
    if cells["label"].null_count:
        column, values = np.full(count, np.nan), cells["number"].to_numpy()
    else:
        codes, _ = pd.factorize(cells["label"].to_pandas(), sort=True)
        column, values = np.zeros(count, np.int64), codes + 1
    column[cells["position"].to_numpy()] = values
    return column

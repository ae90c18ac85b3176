"""Arrow columns and sparse rows as arrays."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from demandhouse.forecasting.panel import Flags, Floats, Indices


class Grid:
    """Sparse rows, placed by series and period. Rows outside the grid are left out."""

    def __init__(self, rows: pa.Table, series: pa.Table, periods: pa.Table) -> None:
        self._shape = len(series), len(periods)
        row = pc.index_in(rows["number"], value_set=series["number"].cast(rows["number"].type))
        column = pc.index_in(rows["period_start"], value_set=periods["period_start"])
        cell = pc.add(pc.multiply(row.cast(pa.int64()), len(periods)), column)
        self._rows = rows.filter(cell.is_valid()) if cell.null_count else rows
        self._cells = cell.drop_null().to_numpy()

    def sum(self, name: str) -> Floats:
        """Rounded as the warehouse's decimals are, so that the order of rows does not matter."""
        values = floats(self._rows[name].fill_null(0))
        if not values.any():
            return np.zeros(self._shape)
        sums = np.bincount(self._cells, values, self._shape[0] * self._shape[1])
        return sums.astype(float, copy=False).round(6).reshape(self._shape)

    def value(self, name: str, default: float) -> Floats:
        """For rows that each have a cell to themselves."""
        values = np.full(self._shape, default, dtype=float)
        values.flat[self._cells] = floats(self._rows[name])
        return values

    def values_by(self, key: str, name: str) -> dict[str, Floats]:
        """A grid for each value of the column `key`, in order, with 0 where it has no row."""
        keys, values = (
            self._rows[key].combine_chunks().dictionary_encode(),
            floats(self._rows[name]),
        )
        grids = np.zeros((len(keys.dictionary), self._shape[0] * self._shape[1]))
        grids[keys.indices.to_numpy(), self._cells] = values
        by_key = zip(keys.dictionary.to_pylist(), grids.reshape(-1, *self._shape), strict=True)
        return dict(sorted(by_key, key=lambda pair: pair[0]))


def floats(column: pa.ChunkedArray) -> Floats:
    return np.array(column.cast(pa.float64()).to_numpy())


def flags(column: pa.ChunkedArray) -> Flags:
    return np.array(column.fill_null(False).to_numpy(), dtype=bool)


def days(column: pa.ChunkedArray) -> NDArray[np.datetime64]:
    return column.to_numpy().astype("M8[D]")


def numbered(column: pa.ChunkedArray) -> Indices:
    codes = np.array(column.cast(pa.string()).fill_null("").to_pylist(), dtype=str)
    return np.unique(codes, return_inverse=True)[1]

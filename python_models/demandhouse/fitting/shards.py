"""Long tables split by series into Arrow files, so that a task reads only its own."""

import math
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

SAMPLE_SERIES = 5_000
_LARGEST_SAMPLE = 20_000
# Every step reads them at every origin, and this is four times as quick to read as Parquet.
_WRITING = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
_READING = pa.ipc.IpcReadOptions(use_threads=False)


def draws(series: pa.Table) -> NDArray[np.float64]:
    """From 0 to 1, by code alone. They choose both a series' shard and whether it is sampled."""
    return np.array([crc32(code.encode()) for code in series["series"].to_pylist()]) / 2**32


def shard_numbers(series: pa.Table, shard_series: int) -> NDArray[np.int64]:
    """For series of one level. One that comes or goes seldom moves the others."""
    return (draws(series) * math.ceil(len(series) / shard_series)).astype(np.int64)


def in_sample(series: pa.Table) -> NDArray[np.bool_]:
    """One origin's sample is much like the next one's."""
    return draws(series) < sample_size(len(series)) / len(series)


def sample_size(series: int) -> float:
    """Grows with the square root of a level's series, from about 15,000 of them."""
    return max(SAMPLE_SERIES, min(40 * series**0.5, _LARGEST_SAMPLE))


def assign_files(series: pa.Table, shard_series: int) -> pa.Table:
    """Each level and series once, with its `number` and the `file` that its rows go to."""
    keys = series.group_by(["level", "series"]).aggregate([])
    keys = keys.sort_by([("level", "ascending"), ("series", "ascending")])
    levels, file = keys["level"].to_numpy(), np.zeros(len(keys), np.int32)
    for level in np.unique(levels):
        rows = np.flatnonzero(levels == level)
        file[rows] = file.max() + 1 + shard_numbers(keys.take(rows), shard_series)
    return keys.append_column("file", [file]).append_column("number", [np.arange(len(keys))])


def with_files(series: pa.Table, files: pa.Table) -> pa.Table:
    """Arrow's own join takes no column of lists."""
    own = files.take(pc.index_in(_keys(series), value_set=_keys(files).combine_chunks()))
    return series.append_column("file", own["file"]).append_column("number", own["number"])


@dataclass(frozen=True)
class ShardedTable:
    """Rows with a level and a series, which are stored as that series' number."""

    folder: Path

    def write(self, rows: Any, files: pa.Table) -> None:
        """Rows of series that are not in `files` are left out."""
        reader = pa.RecordBatchReader.from_stream(rows)
        empty = _numbered(reader.schema.empty_table(), pa.array([], pa.int32()))
        self.folder.mkdir()
        keys = _keys(files).combine_chunks()
        with ExitStack() as stack:
            writers = {
                file: stack.enter_context(
                    pa.ipc.new_file(self._path(file), empty.schema, options=_WRITING)
                )
                for file in files["file"].unique().to_pylist()
            }
            for batch in reader:
                numbered = _numbered(batch, pc.index_in(_keys(batch), value_set=keys))
                file_of_row = files["file"].take(numbered["number"])
                for file in file_of_row.unique().drop_null().to_pylist():
                    writers[file].write(numbered.filter(pc.equal(file_of_row, file)))

    def read(self, series: pa.Table, where: pc.Expression) -> pa.Table:
        """The rows in the files of some series of one level, which may hold others too."""
        paths = map(self._path, series["file"].unique().to_pylist())
        tables = (pa.ipc.open_file(path, options=_READING).read_all() for path in paths)
        return pa.concat_tables(table.filter(where) for table in tables)

    def _path(self, file: int) -> Path:
        return self.folder / f"{file}.arrow"


def _numbered(rows: pa.Table | pa.RecordBatch, numbers: pa.Array) -> pa.Table | pa.RecordBatch:
    return rows.drop_columns(["level", "series"]).append_column("number", numbers)


def _keys(rows: pa.Table | pa.RecordBatch) -> pa.Array:
    return pc.binary_join_element_wise(rows["level"], rows["series"], " ")

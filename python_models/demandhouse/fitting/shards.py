"""Long tables split by series into Parquet files, so that a task reads only its own."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray

SAMPLE_SERIES = 5_000
_LARGEST_SAMPLE = 20_000


def assign_shards(series: pa.Table, shard_series: int) -> pa.Table:
    """Each level and series once, with its `shard` number."""
    keys = series.group_by(["level", "series"]).aggregate([])
    keys = keys.sort_by([("level", "ascending"), ("series", "ascending")])
    levels, shard = keys["level"].to_numpy(), np.zeros(len(keys), np.int32)
    for level in np.unique(levels):
        rows = np.flatnonzero(levels == level)
        shard[rows] = shard.max() + 1 + np.arange(len(rows)) // shard_series
    return keys.append_column("shard", [shard])


def in_sample(series: pa.Table) -> NDArray[np.bool_]:
    """Drawn by code, so that one origin's sample is much like the next one's."""
    draws = np.array([crc32(code.encode()) for code in series["series"].to_pylist()]) / 2**32
    return draws < sample_size(len(series)) / len(series)


def sample_size(series: int) -> float:
    """Grows with the square root of a level's series, from about 15,000 of them."""
    return max(SAMPLE_SERIES, min(40 * series**0.5, _LARGEST_SAMPLE))


class ShardedTable:
    """Rows with a level and a series. Those of series that have no shard are left out."""

    def __init__(self, rows: Any, series: pa.Table, folder: Path) -> None:
        reader = pa.RecordBatchReader.from_stream(rows)
        self._folder = folder
        folder.mkdir()
        keys, shards = _keys(series), series["shard"]
        with ExitStack() as files:
            writers = {
                shard: files.enter_context(pq.ParquetWriter(self._path(shard), reader.schema))
                for shard in shards.unique().to_pylist()
            }
            for batch in reader:
                shard_of_row = shards.take(pc.index_in(_keys(batch), value_set=keys))
                for shard in shard_of_row.unique().drop_null().to_pylist():
                    writers[shard].write(batch.filter(pc.equal(shard_of_row, shard)))

    def read(self, series: pa.Table, where: pc.Expression | None = None) -> pa.Table:
        """The rows of some series of one level."""
        wanted = pc.field("series").isin(series["series"])
        paths = [self._path(shard) for shard in series["shard"].unique().to_pylist()]
        filters = wanted if where is None else wanted & where
        return pq.read_table(paths, filters=filters, partitioning=None, use_threads=False)

    def _path(self, shard: int) -> Path:
        return self._folder / f"shard-{shard}.parquet"


def _keys(rows: pa.Table | pa.RecordBatch) -> pa.Array:
    return pc.binary_join_element_wise(rows["level"], rows["series"], " ")

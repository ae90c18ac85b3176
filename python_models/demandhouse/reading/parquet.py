"""Parquet files, numbered as if their column names were line 1."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.reading.limits import HEAD_ROWS
from demandhouse.reading.source import Block, Head, Source


def read_heads(path: Path, source: Source) -> list[Head]:
    with pq.ParquetFile(path) as file:
        rows = [file.schema_arrow.names]
        if (first := next(file.iter_batches(HEAD_ROWS), None)) is not None:
            cells = (_text(column).to_pylist() for column in first.columns)
            rows += map(list, zip(*cells, strict=True))
    return [Head(replace(source, encoding=None), rows)]


def read_blocks(path: Path, source: Source) -> Iterator[Block]:
    numbers = source.number_positions
    next_line = 2
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(250_000):
            cells = [
                _number_text(column) if position in numbers else _text(column)
                for position, column in enumerate(batch.columns)
            ]
            yield Block(np.arange(next_line, next_line + len(batch)), cells)
            next_line += len(batch)


def _text(column: pa.Array) -> pa.Array:
    if pa.types.is_nested(column.type) or "binary" in str(column.type):
        return pa.repeat("", len(column))
    text = column.cast(pa.string())
    if pa.types.is_floating(column.type):
        # pandas stores whole-number codes as floats once one is missing.
        exact_below = 1e15 if pa.types.is_float64(column.type) else 2**24
        is_whole = pc.and_(pc.equal(pc.floor(column), column), pc.less(pc.abs(column), exact_below))
        whole = pc.if_else(is_whole, column, None).cast(pa.int64()).cast(pa.string())
        text = pc.coalesce(whole, text)
    return text.fill_null("")


def _number_text(column: pa.Array) -> pa.Array:
    """A numeric 1.234 becomes 1.2340, which nothing can take for a thousand."""
    if pa.types.is_floating(column.type) or pa.types.is_decimal(column.type):
        return pc.replace_substring_regex(_text(column), r"\.\d{3}$", r"\00")
    return _text(column)

"""A table's files as rows of text, each with its source and line."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.computing.cache import Cache, key_of
from demandhouse.computing.files import Files
from demandhouse.config.run import RunConfig
from demandhouse.config.tables import TABLES, Table
from demandhouse.reading.formats import read_blocks
from demandhouse.reading.picking import pick, without_blank_words
from demandhouse.reading.source import HEADING, Block, Source, UnreadableError, sources_from_table

_FEATURE = "feature:"
_CELLS = pa.map_(pa.string(), pa.string())
# The columns whose printed totals are checked, and what such a figure looks like.
_SUMMED = ("units", "revenue", "on_hand")
_FIGURE = r"^\PL*\d\PL*$"


def read_tables(names: list[str], raw_settings: Any, raw_files: Any, cache: Cache) -> Files:
    """Every row below a header. A cell is '' where blank, and null where its column is absent."""
    schema = pa.unify_schemas([_schema(TABLES[name]) for name in names])
    sources = sources_from_table(raw_files.filter(f"table_name in {names} and len(columns) > 0"))
    folder = RunConfig.from_table(raw_settings).data_folder
    paths = [_parsed(folder, source, schema, cache) for source in sources]
    numbers = {"source_id": [source.source_id for source in sources]}
    return Files(paths, schema.insert(0, pa.field("source_id", pa.int32())), numbers)


def _parsed(folder: Path, source: Source, schema: pa.Schema, cache: Cache) -> Path:
    key = key_of(
        "rows", replace(source, source_id=0, state=None, exported_on=None, counted_on=None)
    )
    if source.digest and (found := cache.find(key)):
        return found
    path, is_whole = cache.new_file(), True
    # One thread writes a batch while this one parses the next.
    with pq.ParquetWriter(path, schema) as writer, ThreadPoolExecutor(1) as writing:
        written = writing.submit(lambda: None)
        for batch in _batches(folder, source, schema):
            is_whole &= batch["file_fault"].null_count == len(batch)
            written.result()
            written = writing.submit(writer.write_batch, batch)
        written.result()
    # The fault may pass, as when a file is locked or still being written.
    return cache.keep(key, path) if is_whole and source.digest else path


def _schema(table: Table) -> pa.Schema:
    return pa.schema(
        {
            "line": pa.int32(),
            "skipped": pa.string(),
            "fault": pa.string(),
            # Set on a last row that stands for all that could not be read.
            "file_fault": pa.string(),
            **{name: pa.string() for name in table.column_names if name not in table.details},
            **({"features": _CELLS} if table.has_features else {}),
            **({"details": _CELLS} if table.details else {}),
        }
    )


def _batches(folder: Path, source: Source, schema: pa.Schema) -> Iterator[pa.RecordBatch]:
    try:
        blocks = (_below_header(each, source.header_line) for each in read_blocks(folder, source))
        for block in _in_one(list(blocks)) if source.carry_down else blocks:
            for columns in _records(block, source) if len(block.lines) else ():
                yield _batch(columns, schema)
    except UnreadableError as error:
        last = {"line": pa.array([error.line], pa.int32()), "file_fault": pa.array([str(error)])}
        yield _batch(last, schema)


def _below_header(block: Block, header_line: int) -> Block:
    start = int(np.searchsorted(block.lines, header_line, side="right"))
    faults = None if block.faults is None else block.faults[start:]
    return Block(block.lines[start:], [column[start:] for column in block.cells], faults)


def _in_one(blocks: list[Block]) -> Iterator[Block]:
    """All the rows in order, as a row may need any above it."""
    if blocks:
        lines = np.concatenate([block.lines for block in blocks])
        order = np.argsort(lines)
        columns = zip(*([*block.cells, _faults(block)] for block in blocks), strict=True)
        *cells, faults = (pa.concat_arrays(parts).take(order) for parts in columns)
        yield Block(lines[order], cells, faults)


def _faults(block: Block) -> pa.Array:
    return pa.nulls(len(block.lines), pa.string()) if block.faults is None else block.faults


def _records(block: Block, source: Source) -> Iterator[dict[str, pa.Array]]:
    """The block's mapped columns; for a wide sheet, once for each period."""
    picked = pick(block, source)
    skipped, faults = picked.pop("skipped"), _faults(block)
    is_record = pc.and_(skipped.is_null(), faults.is_null())
    is_total = pc.and_(pc.equal(skipped, "total").fill_null(False), faults.is_null())

    def kept(name: str, cells: pa.Array) -> pa.Array:
        if not is_record.false_count:
            return cells
        # In any other row, a mapped column may hold text from an unmapped one.
        is_kept = is_record
        if name in _SUMMED and is_total.true_count:
            is_figure = pc.match_substring_regex(cells, _FIGURE)
            is_kept = pc.or_(is_record, pc.and_(is_total, is_figure))
        return pc.if_else(is_kept, cells, None)

    columns = {
        "line": pa.array(block.lines, pa.int32()),
        "skipped": skipped,
        "fault": faults,
        **{name: kept(name, cells) for name, cells in picked.items()},
    }
    if not source.periods:
        yield columns
        return
    [heading] = (column.name for column in source.columns if column.header == HEADING)
    quantity = str(TABLES[str(source.table_name)].wide_column)
    for position in source.periods:
        yield columns | {
            heading: pa.repeat(source.headers[position], len(skipped)),
            quantity: kept(quantity, without_blank_words(block.cells[position], source)),
        }


def _batch(columns: dict[str, pa.Array], schema: pa.Schema) -> pa.RecordBatch:
    count = len(columns["line"])
    columns = dict(columns)
    if others := {name: cells for name, cells in columns.items() if name not in schema.names}:
        columns["features" if "features" in schema.names else "details"] = _as_map(others, count)
    arrays = [columns.get(field.name, pa.nulls(count, field.type)) for field in schema]
    return pa.RecordBatch.from_arrays(arrays, schema=schema)


def _as_map(columns: dict[str, pa.Array], count: int) -> pa.MapArray:
    names = pa.array([name.removeprefix(_FEATURE) for name in columns])
    by_row = np.arange(count * len(columns)).reshape(len(columns), count).T.ravel()
    return pa.MapArray.from_arrays(
        np.arange(count + 1) * len(columns),
        names.take(by_row // count),
        pa.concat_arrays(list(columns.values())).take(by_row),
    )

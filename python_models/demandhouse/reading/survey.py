"""Looks into one file: which tables it holds, and how they are to be read."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq

from demandhouse.computing.cache import Cache, digest_of, key_of
from demandhouse.config.table_options import FolderOptions, TableOptions
from demandhouse.config.tables import TABLES
from demandhouse.reading.formats import read_heads
from demandhouse.reading.groups import listing, matches, naming
from demandhouse.reading.headers import count_known
from demandhouse.reading.settling import settle
from demandhouse.reading.source import (
    Head,
    Source,
    UnreadableError,
    sources_from_table,
    sources_to_table,
    state_of,
)
from demandhouse.reading.workbook import is_our_own

_NO_TABLE = "holds no table"


def survey_contents(
    folder: Path, source: Source, options: FolderOptions, cache: Cache | None
) -> list[Source]:
    """A file with the name, bytes and options that it had before is read as it was then."""
    path = folder / source.file
    with suppress(OSError):  # The reader says what is wrong.
        source = replace(source, digest=digest_of(path) if cache and path.is_file() else None)
    if not (cache and source.digest):
        return _looked_into(folder, source, options)
    key = key_of("survey", source.file, source.digest, options.model_dump_json(exclude_unset=True))
    if found := cache.find(key):
        kept = sources_from_table(pq.ParquetFile(found).read())
        return [replace(each, state=source.state) for each in kept]
    sources = _looked_into(folder, source, options)
    if state_of(path) == source.state and not any(each.fault for each in sources):
        pq.write_table(sources_to_table(sources), written := cache.new_file())
        cache.keep(key, written)
    return sources


def _looked_into(folder: Path, source: Source, options: FolderOptions) -> list[Source]:
    file = source.file
    listed = listing(file, options)
    groups = listed or naming(file, options)
    may_be_prose = file.lower().endswith(".txt") and not listed
    try:
        encoding = next(filter(None, (group.encoding for group in groups)), None)
        heads = read_heads(folder, replace(source, encoding=encoding))
        if all(map(_is_blank, heads)):
            raise UnreadableError("it is empty. Export it again, or delete it.")
    except UnreadableError as error:
        if may_be_prose and not groups:
            return [replace(source, ignored=_NO_TABLE)]
        return [replace(source, fault=str(error), header_line=error.line or 0)]
    if source.format == "workbook":
        if all(len(head.rows) <= 1 for head in heads) and is_our_own(folder / file):
            return [replace(source, ignored="written by Demandhouse, and not filled in")]
        return _survey_sheets([head for head in heads if not _is_blank(head)], groups, options)
    source = settle(heads, groups, options)
    if may_be_prose and not source.layout and not _is_table(heads, options):
        return [Source(file, ignored=_NO_TABLE)]
    return [source]


def _is_blank(head: Head) -> bool:
    return not any(cell.strip() for row in head.rows for cell in row)


def _is_table(heads: list[Head], options: FolderOptions) -> bool:
    """Whether text has a header that we know, or else rows that all have three or more cells."""
    widths = [[len(row) for row in head.rows if row] for head in heads]
    is_even = any(len(each) > 1 and min(each) == max(each) > 2 for each in widths)
    return is_even or _known(heads, options) > 1


def _known(heads: list[Head], options: FolderOptions) -> int:
    """The most columns of any table that a row names."""
    rows = [row for head in heads for row in head.rows]
    groups = [group for table in TABLES for group in options.groups(table)]
    counts = (count_known(row, TABLES[group.table], group) for group in groups for row in rows)
    return max(counts, default=0)


def _survey_sheets(
    heads: list[Head], of_file: list[TableOptions], options: FolderOptions
) -> list[Source]:
    surveyed = []
    for head in heads:
        place = head.source.place
        by_name = {
            group.table: group for group in naming(str(head.source.sheet), options) + of_file
        }
        if matches(place, options.ignore):
            surveyed.append(replace(head.source, ignored="listed under ignore"))
        else:
            groups = listing(place, options) or list(by_name.values())
            surveyed.append(settle([head], groups, options))
    widths = [len(source.headers) for source in surveyed if source.columns]
    return [
        replace(head.source, ignored=_NO_TABLE)
        if source.fault and widths and _is_notes(head, min(widths), options)
        else source
        for head, source in zip(heads, surveyed, strict=True)
    ]


def _is_notes(head: Head, table_width: int, options: FolderOptions) -> bool:
    """Whether a sheet is too unlike a table to be a damaged one, or the rest of one."""
    width = max(sum(bool(cell.strip()) for cell in row) for row in head.rows)
    return width < 3 or (width < table_width and _known([head], options) < 2)

"""Takes our columns out of a block of a file's rows, as its layout says."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.reading.non_data_rows import skip_reasons
from demandhouse.reading.source import Block, Mapped, RowFilter, Source

_NOTHING = r"""(?i)^[\s\pZ`'"=/–—-]*(none|null|nan|n/a|无)?[\s\pZ]*$"""


def pick(block: Block, source: Source) -> dict[str, pa.Array]:
    """Our columns, with `skipped`: why each row is no record, and null for a record."""
    columns = {
        column.name: _cells(block, column, source)
        for column in source.columns
        if column.positions or column.value is not None
    }
    unwanted = (_unwanted(block.cells[each.position], each) for each in source.filters)
    skipped = pc.coalesce(skip_reasons(block, source), *unwanted)
    if carried := [name for name in source.carry_down if name in columns]:
        skipped = pc.if_else(_is_heading(columns, carried, source), "heading", skipped)
        columns |= _carried_down({name: columns[name] for name in carried})
    return columns | {"skipped": skipped}


def without_blank_words(cells: pa.Array, source: Source) -> pa.Array:
    if not source.blank:
        return cells
    words = pa.array([word.lower() for word in source.blank])
    return pc.if_else(pc.is_in(pc.utf8_lower(pc.utf8_trim_whitespace(cells)), words), "", cells)


def _cells(block: Block, column: Mapped, source: Source) -> pa.Array:
    if column.value is not None:
        return pa.repeat(column.value, len(block.lines))
    choices = [without_blank_words(block.cells[position], source) for position in column.positions]
    if column.pattern:
        part = re.compile(column.pattern)
        choices = [_by_value(each, lambda cell: _part(part, cell)) for each in choices]
    if len(choices) == 1:
        return choices[0]
    filled = [pc.if_else(_is_filled(each), each, None) for each in choices]
    if column.name != "variant":
        return pc.coalesce(*filled, "")
    # The parts of a variant, such as colour and size, are all part of its name.
    parts = pc.binary_join_element_wise(*filled, " / ", null_handling="replace")
    return pc.replace_substring_regex(parts, "^( / )+|( / )+$", "")


def _part(pattern: re.Pattern[str], cell: str) -> str:
    found = pattern.search(cell.strip())
    return (found and found[1]) or ""


def _by_value(cells: pa.Array, function: Callable[[str], str | None]) -> pa.Array:
    encoded = cells.dictionary_encode()
    return pa.array(map(function, encoded.dictionary.to_pylist()), pa.string()).take(
        encoded.indices
    )


def _is_filled(cells: pa.Array) -> np.ndarray:
    return ~np.array(pc.match_substring_regex(cells, _NOTHING))


def _unwanted(cells: pa.Array, rule: RowFilter) -> pa.Array:
    def reason(cell: str) -> str | None:
        text = cell.strip().lower()
        is_listed = bool(text) and any(fnmatchcase(text, word.lower()) for word in rule.words)
        if is_listed == rule.keeps:
            return None
        return f"{'other' if text else 'no'} {rule.header}"

    return _by_value(cells, reason)


def _is_heading(columns: dict[str, pa.Array], carried: list[str], source: Source) -> np.ndarray:
    """A row that only says what the rows below it are."""
    constant = {column.name for column in source.columns if column.value is not None}
    others = [_is_filled(columns[name]) for name in columns.keys() - {*carried, *constant}]
    return _is_filled(columns[carried[0]]) & ~np.any(others, axis=0) & (not source.periods)


def _carried_down(columns: dict[str, pa.Array]) -> dict[str, pa.Array]:
    """A row with the first column filled starts a run, whose blanks it fills."""
    starts = _is_filled(next(iter(columns.values())))
    start_of_run = np.maximum.accumulate(np.where(starts, np.arange(len(starts)), 0))
    return {
        name: pc.if_else(_is_filled(cells), cells, cells.take(start_of_run))
        for name, cells in columns.items()
    }

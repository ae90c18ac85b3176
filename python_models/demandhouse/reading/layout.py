"""Tells a report's furniture (blank rows, totals, repeated headers, footnotes) from its records."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.reading.source import Block, Source
from demandhouse.reading.tables import TABLES

_CHINESE_TOTAL = r"[合小总總共][\s　]*[计計]|汇总|匯總|彙總"
_TOTAL = rf"(grand |sub[- ]?)?totals?|sum|summe|gesamt|{_CHINESE_TOTAL}"
_IS_TOTAL = rf"(?i)^[\s　*]*(本[页頁日月])?({_TOTAL})[\s　:：*]*$"
_MENTIONS_TOTAL = re.compile(rf"(?i)\b({_TOTAL})\b|{_CHINESE_TOTAL}")
# A comment, or words and then a space or a colon: no code or date is written so.
_NOTE = re.compile(
    r"#.*|[^:：]*[^\W\d]{2}[:：].*|.*[^\W\d]{3}.* .*|\W*\d+ [^\W\d]{4}.*|[-=_*]{3,}|\x1a"
)


def skip_reasons(block: Block, source: Source) -> pa.Array:
    """Why each row is no record; null for a record."""
    table = TABLES[str(source.table_name)]
    keys = [each for each in source.columns if each.name in table.keys and each.position >= 0]
    anchors = [each.position for each in keys if each.required] or [each.position for each in keys]
    dates = [each.position for each in keys if each.kind in ("date", "year")]
    reasons = np.full(len(block.lines), None, object)
    # Looking at each key's distinct values leaves few rows to look at one by one.
    suspects = np.zeros(len(block.lines), bool)
    for position in [each.position for each in keys] or [0]:
        column = block.cells[position]
        values = pc.unique(column)
        odd = pc.or_(
            pc.match_substring_regex(values, rf"(?i)^[\s　]*$|{_TOTAL}"),
            pc.match_substring(values, source.headers[position], ignore_case=True),
        )
        if pc.any(odd).as_py():
            suspects |= np.array(pc.is_in(column, values.filter(odd)))
    if not suspects.any():
        return pa.nulls(len(reasons), pa.string())
    indices = np.flatnonzero(suspects)
    cells = [pc.utf8_trim_whitespace(column.take(indices)) for column in block.cells]
    is_filled = np.any([np.array(pc.not_equal(column, "")) for column in cells], axis=0)
    reasons[indices[~is_filled]] = "blank"
    rows = zip(*(column.filter(is_filled).to_pylist() for column in cells), strict=True)
    key_positions = [each.position for each in keys]
    reasons[indices[is_filled]] = [
        _reason(row, source, key_positions, anchors, dates) for row in rows
    ]
    return pa.array(reasons, pa.string())


def _reason(
    row: tuple[str, ...], source: Source, keys: list[int], anchors: list[int], dates: list[int]
) -> str | None:
    mapped = [column for column in source.columns if column.position >= 0]
    if all(row[each.position].lstrip("\ufeff").lower() == each.header.lower() for each in mapped):
        return "repeated header"
    if any(re.match(_IS_TOTAL, row[position]) for position in keys or [0]):
        return "total"
    if any(_MENTIONS_TOTAL.search(row[position]) for position in dates):
        return "total"
    # "Colgate Total" is a product. It labels a total only on a row that says nothing else.
    labels = [cell for cell in row if _MENTIONS_TOTAL.search(cell)]
    is_unanchored = not all(row[position] for position in anchors)
    if is_unanchored and any(re.match(_IS_TOTAL, label) for label in labels):
        return "total"
    if is_unanchored and labels and all(row[i] in ("", *labels) for i in anchors):
        return "total"
    filled = [cell for cell in row if cell]
    if is_unanchored and all(_NOTE.fullmatch(cell) for cell in filled):
        return "note"
    return None

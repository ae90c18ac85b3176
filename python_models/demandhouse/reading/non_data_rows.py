"""Tells records from non-data rows: blanks, totals, repeated headers and footnotes."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.config.tables import TABLES
from demandhouse.reading.headers import fold
from demandhouse.reading.source import Block, Source

_CHINESE_TOTAL = r"[合小总總共]\s*[计計]|汇总|匯總|彙總"
_TOTAL = r"(grand |sub[- ]?)?totals?"
_IS_TOTAL = re.compile(rf"(?i)\W*({_TOTAL}|.*({_CHINESE_TOTAL}))\W*")
_IS_WHOLE = re.compile("(?i)total|[合总總][计計]")
_MENTIONS_TOTAL = re.compile(rf"(?i)\b({_TOTAL}|sum|summe|gesamt)\b|{_CHINESE_TOTAL}")
# Forms that no code or date takes: a comment, a rule, "Printed by: …" or "12 rows selected".
_NOTE = re.compile(r"#\s.*|[-=_*`\x1a]+|[^:：]*[^\W\d]{2}(：|: ).*|\W*\d+ [^\W\d]{4}.*")
_PROSE = re.compile(r"\D*[^\W\d]{4}.* .*|[一-鿿，。]{4}.*")
# Finds every key cell that the patterns above could match, or that is blank.
_ODD_KEY = r"(?i)^[\s\pZ]*$|total|\bsum(me)?\b|gesamt|[计計]|[汇匯彙][总總]|：|: |^[#=*`-]"


def skip_reasons(block: Block, source: Source) -> pa.Array:
    """Why each row is no record; null for a record."""
    non_data = _NonDataRows(source)
    suspects = np.flatnonzero(non_data.suspects(block))
    if not len(suspects):
        return pa.nulls(len(block.lines), pa.string())
    cells = [pc.utf8_trim_whitespace(column.take(suspects)) for column in block.cells]
    is_filled = np.any([np.array(pc.not_equal(column, "")) for column in cells], axis=0)
    rows = zip(*(column.filter(is_filled).to_pylist() for column in cells), strict=True)
    reasons = np.full(len(block.lines), None, object)
    reasons[suspects[~is_filled]] = "blank"
    reasons[suspects[is_filled]] = [non_data.reason(row) for row in rows]
    return pa.array(reasons, pa.string())


def _letters_and_digits(texts: pa.Array) -> pa.Array:
    return pc.utf8_lower(pc.replace_substring_regex(texts, r"[^\pL\pN]", ""))


class _NonDataRows:
    def __init__(self, source: Source) -> None:
        table = TABLES[str(source.table_name)]
        self.source = source
        mapped = [column for column in source.columns if column.positions]
        keys = [column for column in mapped if column.name in table.keys] or mapped
        dates = [column for column in keys if column.kind in ("date", "year")]
        self.mapped = [column.positions[0] for column in mapped]
        self.keys = [column.positions[0] for column in keys]
        self.required = [each.positions[0] for each in keys if each.required]
        self.dates = [column.positions[0] for column in dates]
        self.own_dates = [each.positions for each in dates if each.name not in source.carry_down]
        self.wholes = [each.positions[0] for each in mapped if each.name == table.total_means_all]
        # An export's own lines may well lack a code, a store or, below their order, a date.
        self.may_lack_keys = bool(source.layout or source.carry_down)

    def suspects(self, block: Block) -> np.ndarray:
        """Looking at each key's distinct values leaves few rows to look at one by one."""
        found = np.zeros(len(block.lines), bool)
        distinct = [pc.unique(block.cells[position]) for position in self.keys]
        headers = pa.array([self.source.headers[position] for position in self.keys], pa.string())
        # In one call, since each compiles its pattern anew.
        folded = _letters_and_digits(pa.concat_arrays([headers, *distinct]))
        start = len(headers)
        for position, values, header in zip(self.keys, distinct, folded, strict=False):
            is_header = pc.equal(folded.slice(start, len(values)), header)
            odd = pc.or_(pc.match_substring_regex(values, _ODD_KEY), is_header)
            if odd.true_count:
                found |= np.array(pc.is_in(block.cells[position], values.filter(odd)))
            start += len(values)
        return found

    def reason(self, row: tuple[str, ...]) -> str | None:
        headers = self.source.headers
        if all(fold(row[position]) == fold(headers[position]) for position in self.mapped):
            return "repeated header"
        if any(_IS_WHOLE.fullmatch(row[position]) for position in self.wholes):
            return None
        if self._is_total(row):
            return "total"
        return "note" if self._is_note(row) else None

    def _is_total(self, row: tuple[str, ...]) -> bool:
        if any(_IS_TOTAL.fullmatch(row[position]) for position in self.keys):
            return True
        if any(_MENTIONS_TOTAL.search(row[position]) for position in self.dates):
            return True
        is_dated = all(any(row[position] for position in each) for each in self.own_dates)
        if self.may_lack_keys and is_dated:
            return bool(_IS_TOTAL.fullmatch(next(filter(None, row))))
        # "Colgate Total" is a product. It labels a total only on a row that lacks a key.
        labels = [cell for cell in row if _MENTIONS_TOTAL.search(cell)]
        if not labels or all(row[position] for position in self.keys):
            return False
        is_plain = any(map(_IS_TOTAL.fullmatch, labels))
        if self.required and is_plain and not all(row[position] for position in self.required):
            return True
        if any(row[position].lower().endswith(" total") for position in self.keys):
            return True
        return all(row[position] in ("", *labels) for position in self.required or self.keys)

    def _is_note(self, row: tuple[str, ...]) -> bool:
        filled = [cell for cell in row if cell]
        if all(map(_NOTE.fullmatch, filled)):
            return len(filled) < len(row)
        # A holiday's name alone is a holiday without its date.
        is_incomplete = not all(row[position] for position in self.required or self.keys)
        may_be_prose = is_incomplete and self.source.table_name not in ("holidays", "events")
        return may_be_prose and len(filled) == 1 and bool(_PROSE.fullmatch(filled[0]))

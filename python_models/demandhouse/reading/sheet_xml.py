"""What calamine does not tell of a sheet: formulas with no saved value, and merges in ods."""

import re
import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

Place = tuple[int, int]  # Row and column, from 0.

_ODS_CONTENT = "content.xml"
_XLSX_BOOK = "xl/workbook.xml"
_XLSX_LINKS = "xl/_rels/workbook.xml.rels"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_XLSX_FORMULA = re.compile(rb"[<:]f[ >]")
_ODS_FORMULA_OR_MERGE = re.compile(rb":formula=|:number-rows-spanned=")


class Markup(NamedTuple):
    uncalculated: list[Place]
    # The corners of each merged range; None where calamine knows them.
    merged: list[tuple[Place, Place]] | None = None


def read_markup(path: Path, sheet: str, row_count: int | None = None) -> Markup:
    """With a `row_count`, it may stop after that many rows."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if _ODS_CONTENT in archive.namelist():
                return _ods_markup(archive, sheet, row_count)
            if {_XLSX_BOOK, _XLSX_LINKS} <= set(archive.namelist()):
                return Markup(_xlsx_uncalculated(archive, sheet, row_count))
    return Markup([])


def column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    return sum(26**power * (ord(letter) - 64) for power, letter in enumerate(reversed(letters)))


def _mentions(archive: zipfile.ZipFile, part: str, pattern: re.Pattern[bytes]) -> bool:
    """Far faster than parsing, which most sheets turn out not to need."""
    tail = b""
    with archive.open(part) as stream:
        while chunk := stream.read(1 << 22):
            if pattern.search(tail + chunk):
                return True
            tail = chunk[-32:]
    return False


def _xlsx_uncalculated(archive: zipfile.ZipFile, sheet: str, row_count: int | None) -> list[Place]:
    book = ElementTree.fromstring(archive.read(_XLSX_BOOK))
    part = _xlsx_part(archive, book, sheet)
    if part is None or not _mentions(archive, part, _XLSX_FORMULA):
        return []
    unsaved, zeros, calculated_columns = [], [], set()
    for place, cell in _xlsx_formulas(archive, part, row_count):
        value = cell.findtext("{*}v")
        if value == "0":
            zeros.append(place)
        elif value or (value == "" and cell.get("t") == "str") or cell.find("{*}is") is not None:
            calculated_columns.add(place[1])
        else:
            unsaved.append(place)
    # XlsxWriter, and so pandas, saves 0 for each formula and asks Excel to calculate on opening.
    if any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iterfind("{*}calcPr")):
        unsaved += [place for place in zeros if place[1] not in calculated_columns]
    return unsaved


def _xlsx_part(archive: zipfile.ZipFile, book: ElementTree.Element, sheet: str) -> str | None:
    link_ids = {
        value
        for entry in book.iterfind("{*}sheets/{*}sheet")
        for key, value in entry.items()
        if entry.get("name") == sheet and key.endswith("}id")
    }
    parts = {
        "xl/" + link.get("Target", "").removeprefix("/").removeprefix("xl/").lower()
        for link in ElementTree.fromstring(archive.read(_XLSX_LINKS))
        if link.get("Id") in link_ids
    }
    return next((name for name in archive.namelist() if name.lower() in parts), None)


def _xlsx_formulas(
    archive: zipfile.ZipFile, part: str, row_count: int | None
) -> Iterator[tuple[Place, ElementTree.Element]]:
    line = 0
    with archive.open(part) as stream:
        for _, row in ElementTree.iterparse(stream):
            if row.tag.rpartition("}")[2] != "row":
                continue
            # A row or cell without an address follows the one before it.
            line = int(row.get("r", line + 1))
            if row_count and line > row_count:
                return
            formula_tag = row.tag.removesuffix("row") + "f"
            letters, steps = "", 0
            for cell in row:
                address = cell.get("r")
                letters, steps = (address, 0) if address else (letters, steps + 1)
                if cell.find(formula_tag) is not None:
                    column = column_number(letters.rstrip("0123456789").upper()) + steps
                    yield (line - 1, column - 1), cell
            row.clear()


def _ods_markup(archive: zipfile.ZipFile, sheet: str, row_count: int | None) -> Markup:
    uncalculated: list[Place] = []
    merged = []
    if _mentions(archive, _ODS_CONTENT, _ODS_FORMULA_OR_MERGE):
        for rows, columns, cell in _ods_cells(archive, sheet):
            if row_count and rows.start >= row_count:
                break
            # LibreOffice saves an empty string as an empty paragraph.
            if cell.get(_TABLE + "formula") and not cell.get(_VALUE_TYPE) and not len(cell):
                uncalculated += product(rows, columns)
            if (height := int(cell.get(_TABLE + "number-rows-spanned", 1))) > 1:
                merged += [((rows[0], left), (rows[0] + height - 1, left)) for left in columns]
    return Markup(uncalculated, merged)


def _ods_cells(
    archive: zipfile.ZipFile, sheet: str
) -> Iterator[tuple[range, range, ElementTree.Element]]:
    """Each cell, after the rows and columns that repeat it."""
    top, is_wanted = 0, False
    with archive.open(_ODS_CONTENT) as stream:
        for event, element in ElementTree.iterparse(stream, ("start", "end")):
            if element.tag == _TABLE + "table":
                if is_wanted:
                    return
                is_wanted = event == "start" and element.get(_TABLE + "name") == sheet
            elif element.tag == _TABLE + "table-row" and event == "end":
                if is_wanted:
                    rows = range(top, top + int(element.get(_TABLE + "number-rows-repeated", 1)))
                    top, left = rows.stop, 0
                    for cell in element:
                        width = int(cell.get(_TABLE + "number-columns-repeated", 1))
                        yield rows, range(left, left + width), cell
                        left += width
                element.clear()

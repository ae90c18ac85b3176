"""Excel workbooks."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from pathlib import Path

import numpy as np
import pyarrow as pa
from python_calamine import CalamineWorkbook

from demandhouse.reading.limits import HEAD_ROWS, MAX_SHEET_CELLS, MAX_WORKBOOK_BYTES
from demandhouse.reading.source import Block, Head, Source, UnreadableError

_CELL_ADDRESS = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)')
_ROW_ADDRESS = re.compile(rb'<(?:\w+:)?row r="(\d+)')


def read_heads(path: Path, source: Source) -> list[Head]:
    """The first rows of each sheet."""
    _refuse_oversized(path)
    heads = []
    with CalamineWorkbook.from_path(path) as workbook:
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False, nrows=HEAD_ROWS)
            texts = [[_text(cell) for cell in row] for row in rows]
            heads.append(Head(replace(source, sheet=name, encoding=None), texts))
    return heads


def read_blocks(path: Path, source: Source) -> Iterator[Block]:
    with CalamineWorkbook.from_path(path) as workbook:
        sheet = workbook.get_sheet_by_name(
            str(source.sheet), load_merged_cells=path.suffix != ".ods"
        )
        rows = sheet.to_python(skip_empty_area=False)
        merged = sheet.merged_cell_ranges or []
    # A label merged down several rows is true of each. A merged number is their sum, and is not.
    labels = source.positions("code", "text", "date", "year", "flag")
    for (top, left), (bottom, _) in merged:
        if left in labels and top >= source.header_line:
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    numbers = source.number_positions
    cells = [
        pa.array(map(_number_text if position in numbers else _text, column), pa.string())
        for position, column in enumerate(zip(*rows, strict=True))
    ]
    yield Block(np.arange(1, len(rows) + 1), cells)


def is_our_own(path: Path) -> bool:
    """Whether Demandhouse wrote the workbook, as an export or an order sheet."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open("docProps/core.xml") as properties:
            return b">Demandhouse</dc:creator>" in properties.read(10_000)
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error):
        return False


def _text(cell: object) -> str:
    # Excel keeps 15 digits, so a longer code shows as the damaged number that it is.
    return f"{cell:.15g}" if type(cell) in (int, float) else str(cell)


def _number_text(cell: object) -> str:
    """A numeric 1.234 becomes 1.2340, which nothing can take for a thousand."""
    text = _text(cell)
    return text + "0" if isinstance(cell, float) and text[-4:-3] == "." else text


def _refuse_oversized(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise UnreadableError(
                f"it unpacks to more than the limit of {MAX_WORKBOOK_BYTES:,} bytes. "
                "Save it as CSV."
            )
        for name in archive.namelist():
            if "worksheets/" in name and _area(archive, name) > MAX_SHEET_CELLS:
                raise UnreadableError(
                    f"a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells. "
                    "Delete stray cells far from the table, or save it as CSV."
                )


def _area(archive: zipfile.ZipFile, name: str) -> int:
    """Rows times columns, which the reader allocates however few of the cells are filled."""
    rows, letters = 0, {b"A"}
    with archive.open(name) as sheet:
        while chunk := sheet.read(1 << 24):
            rows = max([rows, *map(int, _ROW_ADDRESS.findall(chunk))])
            letters.update(_CELL_ADDRESS.findall(chunk))
    return rows * max(reduce(lambda n, letter: 26 * n + letter - 64, each, 0) for each in letters)

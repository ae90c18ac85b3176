"""Columns that are held in the names of folders, as in sales/store=S1/part-0.parquet."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.config.tables import TABLES
from demandhouse.reading.headers import fold
from demandhouse.reading.source import Block

_BLANK = "__HIVE_DEFAULT_PARTITION__"
_DAY_HEADERS = {
    header
    for header in ("date", *TABLES["sales"].columns[0].headers.split())
    if re.search("date|日期", header)
}
_QUANTITY = re.compile(r"-?(\d{1,4}|\d+[.,]\d+)")


def partition_values(file: str, headers: list[str]) -> dict[str, str]:
    """The columns that a file's folders give, less those that the file holds itself."""
    pairs = [folder.split("=", 1) for folder in PurePosixPath(file).parent.parts if "=" in folder]
    held = {"", *map(fold, headers)}
    if held & _DAY_HEADERS:
        held |= _DAY_HEADERS  # The folder's may be the day of the export.
    return {
        unquote(name): "" if value == _BLANK else unquote(value)
        for name, value in pairs
        if fold(unquote(name)) not in held
    }


def partition_values_under(file: str, row: list[str]) -> dict[str, str]:
    """The same for a row of a text file, which gets none if it is plainly no header."""
    is_blank = not any(map(str.strip, row))
    return {} if is_blank or any(map(_QUANTITY.fullmatch, row)) else partition_values(file, row)


def with_values(block: Block, values: Iterable[str]) -> Block:
    """The block with a last column for each value. A blank row stays blank."""
    if not (values := list(values)):
        return block
    is_filled = pa.array(np.any([pc.not_equal(column, "") for column in block.cells], axis=0))
    return block._replace(cells=block.cells + [pc.if_else(is_filled, each, "") for each in values])

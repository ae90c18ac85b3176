"""Which reader takes a file, and what a failure of that reader means to the user."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import ParseError

import pyarrow as pa
from python_calamine import CalamineError

from demandhouse.reading import delimited, parquet, workbook
from demandhouse.reading.limits import MAX_COLUMNS
from demandhouse.reading.source import Block, Head, Source, UnreadableError, state_of

_FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".txt", ".csv.gz", ".tsv.gz", ".txt.gz"), "text"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), "workbook"),
    ".parquet": "parquet",
}
_READERS = {"text": delimited, "workbook": workbook, "parquet": parquet}


def format_of(file: str) -> str | None:
    return next((name for end, name in _FORMATS.items() if file.lower().endswith(end)), None)


def read_heads(folder: Path, source: Source) -> list[Head]:
    with _explained(source):
        if not (folder / source.file).stat().st_size:
            return []
        heads = _READERS[str(source.format)].read_heads(folder / source.file, source)
    if any(len(row) > MAX_COLUMNS for head in heads for row in head.rows):
        raise UnreadableError(
            f"it has more than the limit of {MAX_COLUMNS:,} columns. Export a row for each record."
        )
    return heads


def read_blocks(folder: Path, source: Source) -> Iterator[Block]:
    """The survey's column positions hold only for the file that it saw."""
    path = folder / source.file
    try:
        with _explained(source):
            for block in _READERS[str(source.format)].read_blocks(path, source):
                _refuse_changed(path, source)
                yield block
    except Exception:
        _refuse_changed(path, source)  # That would be the cause of whatever else went wrong.
        raise
    _refuse_changed(path, source)


def _refuse_changed(path: Path, source: Source) -> None:
    if state_of(path) != source.state:
        raise UnreadableError(
            "it changed while it was being read. Let the export finish, and build again."
        )


@contextmanager
def _explained(source: Source) -> Iterator[None]:
    try:
        yield
    except (PermissionError, FileNotFoundError) as error:
        raise UnreadableError(
            f"it can't be opened ({error.strerror}). Close it elsewhere and check its permissions."
        ) from None
    except (
        OSError,
        EOFError,
        zlib.error,
        zipfile.BadZipFile,
        CalamineError,
        ParseError,
        pa.ArrowException,
    ):
        # The library's own words may quote the file's contents.
        raise UnreadableError(
            f"it is cut short, locked by a password or not really a {Path(source.file).suffix} "
            "file. Export it again, or open it and save it as xlsx or CSV."
        ) from None

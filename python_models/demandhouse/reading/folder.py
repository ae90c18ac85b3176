"""Surveys a data folder: which table each file belongs to, and how it is to be read."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from demandhouse.config.section import suggest
from demandhouse.config.table_options import FolderOptions
from demandhouse.config.tables import TABLES
from demandhouse.reading.formats import format_of, read_heads
from demandhouse.reading.headers import count_known, fold, has_required, header_index, map_columns
from demandhouse.reading.source import Head, Source, UnreadableError, state_of
from demandhouse.reading.workbook import is_our_own

# These may well hold a table, so passing over them in silence could lose it.
_UNREAD_SUFFIXES = (".zip", ".7z", ".rar", ".gz", ".bz2", ".xz", ".zst", ".json", ".jsonl", ".et")
_NO_TABLE = (
    f"it belongs to no table. Put a table's name ({', '.join(TABLES)}) in its name, or list it "
    "in demandhouse.yml under that table's `files` or under `ignore`."
)


def survey_folder(folder: Path, options: FolderOptions) -> list[Source]:
    """A source for each table file or sheet. Faults are recorded, so that all can be shown."""
    errors: list[OSError] = []
    files = sorted(_files(folder, errors.append))
    sources = [source for file in files for source in _survey_file(folder, file, options)]
    sources += [_out_of_reach(folder, error, options) for error in sorted(errors, key=str)]
    sources += _unmatched_patterns(files + [source.place for source in sources], options)
    return [replace(source, source_id=number) for number, source in enumerate(sources, 1)]


def _files(folder: Path, on_error: Callable[[OSError], None]) -> Iterator[str]:
    """Whatever can't be looked into, and so may hold tables, goes to `on_error`."""
    seen = set()
    for parent, folders, names in os.walk(folder, onerror=on_error, followlinks=True):
        seen.add(Path(parent).resolve())
        if ".demandhouse-ignore" in names:
            folders.clear()
            continue
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith((".", "__MACOSX")) and Path(parent, name).resolve() not in seen
        ]
        for name in names:
            if name.startswith((".", "~$")):
                continue
            try:
                Path(parent, name).stat()  # A dead link to a folder is listed as a file.
            except OSError as error:
                on_error(error)
            else:
                yield Path(parent, name).relative_to(folder).as_posix()


def _out_of_reach(folder: Path, error: OSError, options: FolderOptions) -> Source:
    path = Path(error.filename)
    place = path.relative_to(folder).as_posix().encode(errors="replace").decode()
    if _matches(place, options.ignore):
        return Source(place, ignored="listed under ignore")
    fix = "Mend the link" if os.path.islink(path) else "Check its permissions"  # noqa: PTH114
    fault = f"it can't be opened ({error.strerror}). {fix}, or list it under `ignore`."
    return Source(place, fault=fault)


def _matches(place: str, patterns: list[str] | None) -> bool:
    """Whether a pattern names this file or sheet, or something that holds it."""
    parts = place.lower().split("/")
    names = [parts[-1], *("/".join(parts[: end + 1]) for end in range(len(parts)))]
    wanted = [
        each.lower().replace("\\", "/").removeprefix("./").strip("/") for each in patterns or []
    ]
    return any(name == each or fnmatchcase(name, each) for each in wanted for name in names)


def _unmatched_patterns(places: list[str], options: FolderOptions) -> list[Source]:
    readable = [place for place in dict.fromkeys(places) if format_of(place)]
    hint = "Add the file or remove the entry."
    return [
        Source(
            "demandhouse.yml",
            fault=f"'{pattern}', under `{table}: files`, matches no file. "
            + (suggest(pattern, readable[:20]) if readable else hint),
        )
        for table in TABLES
        for pattern in options.of(table).files or []
        if not any(_matches(place, [pattern]) for place in places)
    ]


def _listed(place: str, options: FolderOptions) -> list[str]:
    return [table for table in TABLES if _matches(place, options.of(table).files)]


def _named(name: str, options: FolderOptions) -> list[str]:
    """The tables that a name mentions, less those that list their own files."""
    named = [
        table.name
        for table in TABLES.values()
        if options.of(table.name).files is None
        and any(word in fold(name) for word in table.file_words.split())
    ]
    return [table for table in named if set(named).isdisjoint(TABLES[table].yields_to)]


def _survey_file(folder: Path, file: str, options: FolderOptions) -> list[Source]:
    if not file.isprintable() and file != (shown := file.encode(errors="replace").decode()):
        return [Source(shown, fault="its name is not valid text. Rename it.")]
    source = Source(file, format=format_of(file), state=state_of(folder / file))
    listed = _listed(file, options)
    tables = listed or _named(file, options)
    if not source.format and not (tables and file.lower().endswith(_UNREAD_SUFFIXES)):
        return []
    if _matches(file, options.ignore):
        return [replace(source, ignored="listed under ignore")]
    if not tables and is_our_own(folder / file):
        return [replace(source, ignored="written by Demandhouse")]
    if not source.format:
        fault = (
            "this kind of file is not read. Unpack it, save it as CSV or list it under `ignore`."
        )
        return [replace(source, fault=fault)]
    if not tables and source.format != "workbook":
        return [] if file.lower().endswith(".txt") else [replace(source, fault=_NO_TABLE)]
    try:
        encoding = next(filter(None, (options.of(table).encoding for table in tables)), None)
        heads = read_heads(folder, replace(source, encoding=encoding))
    except UnreadableError as error:
        return [replace(source, fault=str(error), header_line=error.line or 0)]
    if all(map(_is_blank, heads)):
        return [replace(source, fault="it is empty. Export it again, or delete it.")]
    if source.format == "workbook":
        return _survey_sheets([head for head in heads if not _is_blank(head)], tables, options)
    source = _settle(heads, tables, options)
    is_prose = file.lower().endswith(".txt") and not listed and _known(heads, tables, options) < 2
    return [Source(file, ignored="holds no table") if is_prose else source]


def _is_blank(head: Head) -> bool:
    return not any(cell.strip() for row in head.rows for cell in row)


def _known(heads: list[Head], tables: list[str], options: FolderOptions) -> int:
    """The most columns of any of these tables that a row names."""
    rows = [row for head in heads for row in head.rows]
    counts = (
        count_known(row, TABLES[table], options.of(table)) for table in tables for row in rows
    )
    return max(counts, default=0)


def _survey_sheets(heads: list[Head], of_file: list[str], options: FolderOptions) -> list[Source]:
    surveyed = []
    for head in heads:
        place = head.source.place
        by_name = _named(str(head.source.sheet), options)
        tables = _listed(place, options) or list(dict.fromkeys(by_name + of_file))
        if _matches(place, options.ignore):
            source = replace(head.source, ignored="listed under ignore")
        elif tables:
            source = _settle([head], tables, options)
        else:
            source = replace(head.source, fault=_NO_TABLE)
        surveyed.append(source)
    widths = [len(source.headers) for source in surveyed if source.columns]
    return [
        replace(head.source, ignored="holds no table")
        if source.fault and widths and _is_notes(head, min(widths), options)
        else source
        for head, source in zip(heads, surveyed, strict=True)
    ]


def _is_notes(head: Head, table_width: int, options: FolderOptions) -> bool:
    """Whether a sheet is too unlike a table to be a damaged one, or the rest of one."""
    width = max(sum(bool(cell.strip()) for cell in row) for row in head.rows)
    return width < 3 or (width < table_width and _known([head], list(TABLES), options) < 2)


def _settle(heads: list[Head], tables: list[str], options: FolderOptions) -> Source:
    """The reading under which the header names the most columns."""
    readings = [(head, table) for head in heads for table in tables]
    merits = [_merit(head, table, options) for head, table in readings]
    best = [
        reading for reading, merit in zip(readings, merits, strict=True) if merit == max(merits)
    ]
    sources = [_read_as(head, table, options) for head, table in best]
    readable = {source.table_name: source for source in reversed(sources) if not source.fault}
    if len(readable) > 1:
        fault = (
            f"its name and headers fit {' and '.join(sorted(map(str, readable)))} equally. "
            "Rename it, or list it under one table's `files` in demandhouse.yml."
        )
        return replace(best[0][0].source, fault=fault)
    return next(iter(readable.values()), sources[0])


def _merit(head: Head, table: str, options: FolderOptions) -> tuple[int, int]:
    header = head.rows[header_index(head.rows, TABLES[table], options.of(table))]
    return count_known(header, TABLES[table], options.of(table)), len(header)


def _refuse_misnamed_sales(source: Source, options: FolderOptions) -> None:
    """store_transactions.csv would pass as a list of stores, and its sales be lost."""
    if source.table_name not in ("products", "stores") or _listed(source.place, options):
        return
    if has_required(source.headers, TABLES["sales"], options.sales):
        raise UnreadableError(
            f"its name says {source.table_name}, but it has the columns of sales. Rename it, or "
            "list it under the right table's `files` in demandhouse.yml."
        )


def _read_as(head: Head, table: str, options: FolderOptions) -> Source:
    given = options.of(table)
    source = replace(
        head.source,
        table_name=table,
        date_order=given.date_order,
        decimal_mark=given.decimal_mark,
        grain=getattr(given, "grain", None),
        overlap=getattr(given, "overlap", None),
    )
    try:
        source = map_columns(Head(source, head.rows), TABLES[table], given)
        _refuse_misnamed_sales(source, options)
        return source
    except UnreadableError as error:
        line = header_index(head.rows, TABLES[table], given) + 1
        return replace(source, fault=str(error), header_line=line)

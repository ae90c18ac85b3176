"""Settles how one file or sheet is read, from its first rows and the options that may apply."""

from dataclasses import replace

from demandhouse.config.table_options import FolderOptions, TableOptions
from demandhouse.config.tables import TABLES
from demandhouse.reading.columns import map_columns
from demandhouse.reading.doubts import doubts_about
from demandhouse.reading.file_dates import named_period
from demandhouse.reading.groups import listing, recognise
from demandhouse.reading.headers import count_known, has_required, header_index, positions_of
from demandhouse.reading.source import Head, RowFilter, Source, UnreadableError

_NAMED_TABLES = ", ".join(table.name for table in TABLES.values() if table.file_words)
_PASSED_ON = {"grain", "overlap", "channel", "blank_units", "is_net", "non_goods"}
_NO_TABLE = (
    f"it belongs to no table, and is in no layout that we know. Put a table's name "
    f"({_NAMED_TABLES}) in its name, or list it in demandhouse.yml under that table's `files` or "
    "under `ignore`."
)


def settle(heads: list[Head], groups: list[TableOptions], options: FolderOptions) -> Source:
    """The reading by a layout, or else the one under which the header names the most columns."""
    if recognised := recognise(heads, options):
        return _read_as(*recognised, options)
    if not groups:
        return replace(heads[0].source, fault=_NO_TABLE)
    readings = [(head, group) for head in heads for group in groups]
    merits = [_merit(*reading) for reading in readings]
    best = [
        reading for reading, merit in zip(readings, merits, strict=True) if merit == max(merits)
    ]
    sources = [_read_as(head, group, options) for head, group in best]
    readable = {source.table_name: source for source in reversed(sources) if not source.fault}
    if len(readable) > 1:
        fault = (
            f"its name and headers fit {' and '.join(sorted(map(str, readable)))} equally. "
            "Rename it, or list it under one table's `files` in demandhouse.yml."
        )
        return replace(best[0][0].source, fault=fault)
    return next(iter(readable.values()), sources[0])


def _merit(head: Head, group: TableOptions) -> tuple[int, int]:
    table = TABLES[group.table]
    header = head.rows[header_index(head.rows, table, group)]
    return count_known(header, table, group), len(header)


def _read_as(head: Head, group: TableOptions, options: FolderOptions) -> Source:
    table = TABLES[group.table]
    source = replace(
        head.source,
        table_name=table.name,
        encoding=head.source.encoding and (group.encoding or head.source.encoding),
        layout=group.name or ("your layout" if group.headers else None),
        date_order=group.date_order,
        decimal_mark=group.decimal_mark,
        carry_down=group.carry_down,
        blank=group.blank,
        own_words=[
            {"meaning": meaning, "word": word}
            for meaning in group.meanings
            for word in getattr(group, meaning)
        ],
        **group.model_dump(include=_PASSED_ON),
    )
    try:
        if getattr(group, "period_in_name", False):
            source, group = _dated_by_name(source, head.rows, group)
        source = map_columns(Head(source, head.rows), table, group)
        source = replace(source, filters=_filters(source.headers, group))
        _refuse_misnamed_sales(source, options)
    except UnreadableError as error:
        line = header_index(head.rows, table, group) + 1
        return replace(source, columns=[], fault=str(error), header_line=line)
    return replace(source, doubts=doubts_about(source, group))


def _dated_by_name(
    source: Source, rows: list[list[str]], group: TableOptions
) -> tuple[Source, TableOptions]:
    """A report of totals has no dates, or one date that stands for the whole span in its name."""
    index = header_index(rows, TABLES[group.table], group)
    found = [i for header in group.headers_of("date") for i in positions_of(header, rows[index])]
    dates = {row[i] for row in rows[index + 1 :] for i in found[:1] if i < len(row)} - {""}
    if len(dates) > 1 or not (period := named_period(source)):
        if not found:
            raise UnreadableError(
                "its rows are totals, and neither they nor its name say for which days. Export it "
                "by day, or put its first and last day in its name: 2025-03-01 to 2025-03-31."
            )
        return source, group
    first_day, grain = period
    update = {
        "columns": group.columns | {"date": None},
        "fixed": group.fixed | {"date": str(first_day)},
    }
    return replace(source, grain=grain), group.model_copy(update=update)


def _filters(headers: list[str], group: TableOptions) -> list[RowFilter]:
    filters = []
    for keeps, by_header in ((True, group.only), (False, group.skip)):
        for given, words in by_header.items():
            found = [i for header in given.split("|") for i in positions_of(header, headers)]
            if not found and not group.headers:
                raise UnreadableError(
                    f"demandhouse.yml picks rows by '{given}', which is not a header here. "
                    f"Correct `{group.table}: {'only' if keeps else 'skip'}`."
                )
            filters += [RowFilter(headers[i] or given, i, words, keeps) for i in found[:1]]
    return filters


def _refuse_misnamed_sales(source: Source, options: FolderOptions) -> None:
    """store_transactions.csv would pass as a list of stores, and its sales be lost."""
    if source.table_name not in ("products", "stores"):
        return
    if source.layout or listing(source.place, options):
        return
    if any(has_required(source.headers, TABLES["sales"], each) for each in options.groups("sales")):
        raise UnreadableError(
            f"its name says {source.table_name}, but it has the columns of sales. Rename it, or "
            "list it under the right table's `files` in demandhouse.yml."
        )

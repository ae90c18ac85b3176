"""Which options a file is read with: its group's in demandhouse.yml, a layout's, or both."""

from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files

from demandhouse.config.table_options import FolderOptions, TableOptions
from demandhouse.config.tables import TABLES
from demandhouse.config.yaml_file import read_yaml
from demandhouse.reading.headers import fold, positions_of
from demandhouse.reading.source import Head

# Platforms put a few lines of notes above the header, and no more.
_TITLE_ROWS = 30


def matches(place: str, patterns: list[str] | None) -> bool:
    """Whether a pattern names this file or sheet, or something that holds it."""
    parts = place.lower().split("/")
    names = [parts[-1], *("/".join(parts[: end + 1]) for end in range(len(parts)))]
    wanted = [
        each.lower().replace("\\", "/").removeprefix("./").strip("/") for each in patterns or []
    ]
    return any(name == each or fnmatchcase(name, each) for each in wanted for name in names)


def listing(place: str, options: FolderOptions) -> list[TableOptions]:
    """For each table that lists a file, the first group that does."""
    firsts = (
        next((group for group in options.groups(table) if matches(place, group.files)), None)
        for table in TABLES
    )
    return [group for group in firsts if group]


def naming(name: str, options: FolderOptions) -> list[TableOptions]:
    """The options of each table that a name mentions, less those that list their own files."""
    mentioned = {
        table.name: group
        for table in TABLES.values()
        if any(word in fold(name) for word in table.file_words.split())
        and (group := options.rest(table.name))
    }
    return [
        each for each in mentioned.values() if not mentioned.keys() & TABLES[each.table].yields_to
    ]


@cache
def known_layouts() -> list[TableOptions]:
    paths = sorted(files(__package__).joinpath("layouts").iterdir(), key=str)
    blocks = (read_yaml(path.read_text("utf-8"), path.name)[0] for path in paths)
    return [layout for block in blocks for layout in _layouts(FolderOptions.model_validate(block))]


def recognise(heads: list[Head], options: FolderOptions) -> tuple[Head, TableOptions] | None:
    """The layout whose headers a source has, the user's own first and then the most specific."""
    listed = listing(heads[0].source.place, options)
    ours = sorted(known_layouts(), key=lambda layout: -len(layout.headers or ()))
    own = [layout for layout in _layouts(options) if layout.files is None]
    rows = [
        (head, index, {fold(cell) for cell in row})
        for head in heads
        for index, row in enumerate(head.rows[:_TITLE_ROWS])
    ]
    for layout in own + ours:
        groups = [group for group in listed if group.table == layout.table]
        for head, index, folded in rows if groups or not listed else ():
            if not _has_headers(layout, folded) or _is_ruled_out(layout, head.rows[: index + 1]):
                continue
            row = head.rows[index]
            if groups:
                return (head, _over(layout, groups[0])) if _fits(groups[0], row) else None
            rest = options.rest(layout.table)
            return head, _under(layout, rest) if rest and _fits(rest, row) else layout
    return None


def _layouts(options: FolderOptions) -> list[TableOptions]:
    return [group for table in TABLES for group in options.groups(table) if group.headers]


def _has_headers(layout: TableOptions, folded: set[str]) -> bool:
    return all(folded & {*map(fold, each.split("|"))} for each in layout.headers or ())


def _is_ruled_out(layout: TableOptions, title_and_header: list[list[str]]) -> bool:
    cells = {fold(cell) for row in title_and_header for cell in row}
    return any(fold(each) in cells for each in layout.unless)


def _fits(group: TableOptions, row: list[str]) -> bool:
    """Whether the row has every column that the group names. If not, it is meant for others."""
    headers = [" ".join(cell.split()) for cell in row]
    named = filter(None, map(group.headers_of, group.columns))
    return all(any(positions_of(header, headers) for header in given) for given in named)


def _over(layout: TableOptions, group: TableOptions) -> TableOptions:
    """The layout with the group's options on top, and the words of both."""
    given = {name: getattr(group, name) for name in group.model_fields_set}
    for name, value in given.items():
        if isinstance(value, dict):
            given[name] = getattr(layout, name) | value
    own_words = {word.lower() for meaning in group.meanings for word in getattr(group, meaning)}
    for meaning in layout.meanings:
        usual = [word for word in getattr(layout, meaning) if word.lower() not in own_words]
        given[meaning] = getattr(group, meaning) + usual
    return layout.model_copy(update=given)


def _under(layout: TableOptions, rest: TableOptions) -> TableOptions:
    """Options meant for any file change no form that the layout states, nor read what it won't."""
    merged = _over(layout, rest)
    unread = {name: None for name, header in layout.columns.items() if header is None}
    stated = layout.model_fields_set & {"name", "channel", "date_format", "decimal_mark"}
    update = {name: getattr(layout, name) for name in stated}
    return merged.model_copy(update=update | {"columns": merged.columns | unread})

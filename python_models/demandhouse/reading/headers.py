"""Finds a file's header row, and our columns in it."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from demandhouse.config.table_options import TableOptions
from demandhouse.config.tables import PAPER_QUOTE_FEATURES, TABLES, Column, Table
from demandhouse.reading.source import Head, Mapped, Source, UnreadableError

_SIMPLIFIED = str.maketrans(
    "銷數額價單編號碼貨產類門鋪舖庫節開結時間訂狀態實際費營業據週稱標籤簽應進採購區報詢戶錄總條盤點現創優裝規縮",
    "销数额价单编号码货产类门铺铺库节开结时间订状态实际费营业据周称标签签应进采购区报询户录总条盘点现创优装规缩",
)
# Units that change nothing. One that scales, such as 万元 or 000s, must not pass unnoticed.
_PLAIN_UNIT = re.compile(
    r"[(\[]((元|件|个|個|天|千克|公斤|kg|pcs|units?|each|days|[$€£¥%]|usd|eur|gbp|cny|rmb)/?)+[)\]]"
)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_PERIOD = re.compile(
    rf"""(w/?c\ |week\ (of\ )?)?(
        \d{{4}}\ ?([-/.年]\ ?\d{{1,2}}|-?w\d{{1,2}}|年?第\d{{1,2}}[周週]).*
        | \d{{1,2}}[-/.](\d{{1,2}}[-/.]\d{{2}}|\d{{4}}).*
        | (19|20)\d\d[01]\d([0-3]\d)? | [34]\d{{4}}
        | (\d{{1,2}}[-\ ])?{_MONTH}[-\ ']*(\d{{1,2}},?\ )?(\d\d|\d{{4}})
    )""",
    re.VERBOSE,
)
_SUM_OF_PERIODS = re.compile(r"total|[计計]|汇总|季度|\b(q[1-4]|h[12]|fy|ytd)|^\d{4}$")
_NUMBER = re.compile(r"[-+(¥￥$€£ ]*\d[\d.,' \xa0]*(e[-+]?\d+)?[%)]?", re.IGNORECASE)
_NUMBERED_LABEL = re.compile(r"|unnamed0|序号|(region|city)?id|no|index|.*(code|代码|编码)")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Text without the case, width, spacing, punctuation and script that vary between exports."""
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_SIMPLIFIED)
    return re.sub(r"[\W_]", "", _PLAIN_UNIT.sub("", plain))


def count_known(row: list[str], table: Table, options: TableOptions) -> int:
    """How many of the table's columns a row names."""
    folded = {fold(cell) for cell in row}
    named = sum(_is_named(column, folded, options) for column in table.columns)
    return named + 2 * bool(named and table.wide_column and len(_periods(row)) > 1)


def has_required(row: list[str], table: Table, options: TableOptions) -> bool:
    folded = {fold(cell) for cell in row}
    return all(_is_named(each, folded, options) for each in table.columns if each.required)


def _is_named(column: Column, folded: set[str], options: TableOptions) -> bool:
    return any(folded & tier for tier in _tiers(column, options))


def header_index(rows: list[list[str]], table: Table, options: TableOptions) -> int:
    """The first row to name the most columns; or, where none names any, the first full one."""

    def merit(index: int) -> tuple[int, int]:
        known = count_known(rows[index], table, options)
        return known, 0 if known else sum(bool(cell.strip()) for cell in rows[index])

    return max(range(len(rows)), key=merit)


def map_columns(head: Head, table: Table, options: TableOptions) -> Source:
    """The source with its header row and columns settled."""
    index = header_index(head.rows, table, options)
    headers = [" ".join(cell.split()) for cell in head.rows[index]]
    columns = _find_columns(headers, table, options)
    names = {column.name for column in columns}
    periods = _periods(headers) if table.wide_column and "date" not in names else []
    if periods:
        # A wide sheet's other quantities are for the whole row, so no one period can have them.
        columns = [
            each for each in columns if each.kind in ("code", "text") or "price" in each.name
        ]
        names |= {"date", str(table.wide_column)}
        _refuse_odd_periods(headers, periods)
    _refuse_missing(names, headers, table, options)
    if table.has_features:
        columns += _find_features(headers, head.rows[index + 1 :], columns, table, options)
    if periods:
        columns += [
            Mapped("date", "the heading", -1, "date", required=True),
            Mapped(str(table.wide_column), "the cell", -1, "number"),
        ]
    return replace(
        head.source, header_line=index + 1, headers=headers, columns=columns, periods=periods
    )


def _tiers(column: Column, options: TableOptions) -> list[set[str]]:
    """The headers that name a column, the surest first."""
    if column.name not in options.columns:
        # Beside a price that the user named, a guessed "Total" may well be the whole order's.
        if column.name == "revenue" and options.columns.get("unit_price"):
            return []
        return _usual_tiers(column)
    header = options.columns[column.name]
    return [{fold(header)} - {""}] if header else []


@lru_cache
def _usual_tiers(column: Column) -> list[set[str]]:
    return [{fold(column.name)}, *(set(tier.split()) for tier in column.headers.split("|"))]


def _find_columns(headers: list[str], table: Table, options: TableOptions) -> list[Mapped]:
    claimed = {fold(header) for header in options.columns.values() if header}
    found = []
    for column in table.columns:
        given = options.columns.get(column.name)
        if given:
            positions = _positions_of(given, headers)
        else:
            # A header that the user gave another meaning is not also guessed at.
            tiers = [tier - claimed for tier in _tiers(column, options)]
            matches = ([i for i, h in enumerate(headers) if fold(h) in tier] for tier in tiers)
            positions = next(filter(None, matches), [])
        if len(positions) > 1:
            first, second = (headers[position] for position in positions[:2])
            fix = f"Choose with `{table.name}: {{columns: {{{column.name}: {first}}}}}`"
            raise UnreadableError(
                f"both '{first}' and '{second}' could be the {column.name} column. "
                + ("Rename one of them." if first == second else f"{fix} in demandhouse.yml.")
            )
        found += [
            Mapped(column.name, headers[i], i, column.kind, column.required) for i in positions
        ]
    return found


def _positions_of(given: str, headers: list[str]) -> list[int]:
    exact = [i for i, header in enumerate(headers) if header == " ".join(given.split())]
    return exact or [i for i, header in enumerate(headers) if fold(header) == fold(given) != ""]


def _periods(row: list[str]) -> list[int]:
    return [
        position
        for position, cell in enumerate(row)
        if _PERIOD.fullmatch(cell.strip().lower()) and not _SUM_OF_PERIODS.search(cell.lower())
    ]


def _refuse_odd_periods(headers: list[str], periods: list[int]) -> None:
    for position in range(periods[0], periods[-1] + 1):
        header = headers[position]
        is_odd = header and position not in periods and not _SUM_OF_PERIODS.search(header.lower())
        if is_odd or (position in periods and header in headers[:position]):
            raise UnreadableError(
                f"the heading '{header}' stands among the periods, but is not a new one. "
                "Write it like 2019-10 or 2019-10-07, or delete its column."
            )


def _refuse_missing(
    names: set[str], headers: list[str], table: Table, options: TableOptions
) -> None:
    for name, header in options.columns.items():
        if header and name not in names:
            raise UnreadableError(
                f"demandhouse.yml takes {name} from '{header}', which is not a header here. "
                f"{_seen(headers)} Correct `{table.name}: columns`."
            )
    if missing := [need for need in table.needs if not names.intersection(need)]:
        wanted = " and ".join(" or ".join(need) for need in missing)
        raise UnreadableError(
            f"no column for {wanted}, which {table.name} files need. {_seen(headers)} "
            f"Name it in demandhouse.yml, as in `{table.name}: {{columns: {{{missing[0][0]}: "
            "Your Header}}`, or list the file under `ignore`."
        )


def _seen(headers: list[str]) -> str:
    periods = _periods(headers)
    rest = [cell for position, cell in enumerate(headers) if position not in periods]
    known = any(count_known(rest, table, TableOptions()) for table in TABLES.values())
    if not known and (periods or any(_NUMBER.fullmatch(cell) for cell in rest)):
        # Printing a row of data could put a customer's name in a log.
        return "The file seems to have no header row: add one."
    shown = ", ".join(f"'{header[:60]}'" for header in headers[:60] if header)
    return f"Headers seen: {shown}."


def _find_features(
    headers: list[str],
    body: list[list[str]],
    columns: list[Mapped],
    table: Table,
    options: TableOptions,
) -> list[Mapped]:
    kind = "feature" if table.name == "quotes" else "number"
    given = getattr(options, "features", None)
    if given is None and table.name == "regional":
        taken = {column.position for column in columns}
        given = [
            header
            for position, header in enumerate(headers)
            if position not in taken
            and not _NUMBERED_LABEL.fullmatch(fold(header))
            and _is_numeric([row[position].strip() for row in body if position < len(row)])
        ]
    elif given is None:
        given = [name for name in PAPER_QUOTE_FEATURES if _positions_of(name, headers)]
    features = []
    for name in dict.fromkeys(given):
        positions = _positions_of(name, headers)
        if len(positions) != 1:
            raise UnreadableError(
                f"the feature '{name}' must name one column, and names {len(positions)}. "
                f"{_seen(headers)} Correct `{table.name}: features` in demandhouse.yml."
            )
        if any(each.position in positions and each.name in table.either for each in columns):
            raise UnreadableError(
                f"the feature '{name}' is the outcome itself, which a prediction can't know. "
                f"Remove it from `{table.name}: features` in demandhouse.yml."
            )
        features.append(Mapped(f"feature:{name}", headers[positions[0]], positions[0], kind))
    return features


def _is_numeric(cells: list[str]) -> bool:
    written = [cell for cell in cells if fold(cell) not in ("", "na", "nan", "null", "none")]
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in written) > len(written)

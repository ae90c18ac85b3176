"""Dates for a file whose rows have none: from its name, or from when it was saved."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from dateutil import parser

from demandhouse.reading.source import Source, UnreadableError

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"""(?<!\d)(?:
        20\d\d[-_.年\ ]\d\d?[-_.月\ ]\d\d?(?!\d)
        | 20\d\d[01]\d[0-3]\d(?=(?:\d{{4}}|\d{{6}})?(?!\d))
        | (?:\d\d?[-_.\ ]\d\d?[-_.\ ]|\d\d?[-_\ ]?{_MONTH}[-_\ ]?|{_MONTH}[-_\ ]\d\d?[-_,\ ]+)
          20\d\d(?!\d)
    )""",
    re.VERBOSE | re.IGNORECASE,
)


def with_count_date(source: Source, folder: Path, time_zone: str | None) -> Source:
    """Undated stock takes the last date in its name or path, or else the day that it was saved."""
    if source.table_name != "inventory" or not source.columns or source.column("date"):
        return source
    try:
        named = _named_days(source)
    except UnreadableError as error:
        return replace(source, columns=[], header_line=0, fault=str(error))
    if named:
        return replace(source, counted_on=named[-1], dated_by="the date in its name")
    saved = (folder / source.file).stat().st_mtime
    day = datetime.fromtimestamp(saved, ZoneInfo(time_zone or "UTC")).date()
    return replace(source, counted_on=day, dated_by="the day that it was saved")


def named_period(source: Source) -> tuple[date, str] | None:
    """The first day and the grain of the span in a report's name, if it has one."""
    named = _named_days(source)
    if len(named) < 2:
        return None
    first, last = named[-2:]
    month_end = (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    grains = {first: "day", first + timedelta(days=6): "week"}
    if grain := "month" if (first.day, last) == (1, month_end) else grains.get(last):
        return first, grain
    raise UnreadableError(
        f"its rows are totals for {first} to {last}, which is no day, week or month. "
        "Export it by day, or a file for each day, week or month."
    )


def _named_days(source: Source) -> list[date]:
    days: list[date] = []
    for written in _DATE.findall(source.place):
        readings = _readings(re.sub("[_.年月]", "-", written), source.date_order)
        if len(readings) > 1:
            raise UnreadableError(
                f"it has no dates, and the {written} in its name could be day or month first. "
                f"Rename it, or set `date_format` under `{source.table_name}` in demandhouse.yml."
            )
        days += readings
    return days


def _readings(written: str, date_order: str | None) -> set[date]:
    """The days that it could mean; none where it is no date."""
    orders = {"dmy": [True], "mdy": [False]}.get(str(date_order), [True, False])
    days = set()
    for day_first in [False] if written[:4].isdigit() else orders:
        with suppress(ValueError):
            days.add(parser.parse(written, dayfirst=day_first).date())
    return days

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

DAY = timedelta(days=1)


@dataclass(frozen=True, order=True)
class Holiday:
    """One occurrence of a holiday, both ends included."""

    name: str
    start: date
    end: date
    source: Literal["user", "country", "shopping", "carried"]

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1

    def gap(self, start: date, end: date) -> int:
        """Days from this holiday to another span: 0 if they overlap, 1 if they touch."""
        return max((start - self.end).days, (self.start - end).days, 0)


def merge_repeats(holidays: Iterable[Holiday]) -> list[Holiday]:
    """Joins listings of one name that overlap or touch, such as a break given a row a day."""
    merged: list[Holiday] = []
    for holiday in sorted(holidays):
        last = merged[-1] if merged else None
        if last and last.name == holiday.name and last.gap(holiday.start, holiday.end) <= 1:
            merged[-1] = replace(last, end=max(last.end, holiday.end))
        else:
            merged.append(holiday)
    return merged

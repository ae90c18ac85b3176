"""Ways in which a day is like earlier ones. Each gives every day a number, or -1 for none."""

import numpy as np

from demandhouse.forecasting.panel import Calendar, Indices

_DAY, _MONTH = np.timedelta64(1, "D"), np.timedelta64(1, "M")
_DAYS_BEFORE, _DAYS_AFTER = 4, 2
_PAYDAYS = 3  # working days at each end of a month


def days_of_the_month(calendar: Calendar) -> Indices:
    """The last is one kind, however long the month."""
    days, months = calendar.period_start, calendar.period_start.astype("M8[M]")
    return np.where(days + _DAY == months + _MONTH, 30, (days - months).astype(int))


def paydays(calendar: Calendar) -> Indices:
    """Wages come on a month's first or last working days, whose dates move."""
    days, months = calendar.period_start, calendar.period_start.astype("M8[M]")
    since = np.busday_count(months.astype("M8[D]"), days)
    until = np.busday_count(days + _DAY, (months + _MONTH).astype("M8[D]"))
    kinds = np.select([since < _PAYDAYS, until < _PAYDAYS], [since, _PAYDAYS + until], -1)
    return np.where(np.is_busday(days), kinds, -1)


def dates_of_the_year(calendar: Calendar) -> Indices:
    days, months = calendar.period_start, calendar.period_start.astype("M8[M]")
    return months.astype(int) % 12 * 31 + (days - months).astype(int)


def days_around_holidays(calendar: Calendar) -> Indices:
    """By the nearest holiday, and the days from its start or, once it is over, from its end."""
    nearest: dict[int, tuple[float, str, int]] = {}
    for name, is_on in calendar.holidays.items():
        edges = np.flatnonzero(np.diff(is_on > 0, prepend=False, append=False))
        for first, stop in edges.reshape(-1, 2).tolist():
            for day in range(first - _DAYS_BEFORE, stop + _DAYS_AFTER):
                if day < stop:
                    # Shopping comes before a holiday more than after it.
                    kind = (max(first - day, 0) / 2, name, day - first)
                else:
                    kind = (day - stop + 1, f"after {name}", day - stop)
                nearest[day] = min(kind, nearest.get(day, kind))
    numbers: dict[tuple[str, int], int] = {}
    return np.array(
        [
            numbers.setdefault(nearest[day][1:], len(numbers)) if day in nearest else -1
            for day in range(len(calendar.period_start))
        ]
    )

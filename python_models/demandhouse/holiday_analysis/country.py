"""A country's public holidays, from the `holidays` package, as named spans."""

from dataclasses import replace
from datetime import date
from statistics import mode

from holidays import HolidayBase, country_holidays

from demandhouse.holiday_analysis.spans import DAY, Holiday, merge_repeats


def public_holidays(country: str, years: range) -> list[Holiday]:
    """Days off in lieu, and bridge days, belong to the holiday that they extend."""
    everything = _calendar(country, years, observed=True)
    proper = _calendar(country, years, observed=False)
    named = merge_repeats(
        Holiday(name.replace("农历除夕", "春节"), day, day, "country")
        for day in proper
        for name in proper.get_list(day)
        if not _is_bridge_day(name, proper)
    )
    covered = {holiday.start + DAY * n for holiday in named for n in range(holiday.days)}
    for day in sorted(everything.keys() - covered):
        _attach(day, everything[day], named)
    if is_china(country):
        # China moves working days so that each holiday joins a weekend in one break.
        named = [_with_weekends(holiday, everything) for holiday in named]
    return merge_repeats(named)


def is_china(country: str) -> bool:
    return country.partition("-")[0] == "CN"


def makeup_workdays(country: str, years: range) -> list[date]:
    """Weekend days worked in exchange for a longer break."""
    days = _calendar(country, years, observed=True).weekend_workdays
    return sorted(day for day in days if day.year in years)


def _calendar(country: str, years: range, *, observed: bool) -> HolidayBase:
    """A part's own holidays, as in GB-SCT, or else the nation's and those that most parts keep."""
    code, _, part = country.partition("-")
    calendar = _listed(code, part or None, years, observed)
    if part:
        return calendar
    parts = [_listed(code, each, years, observed) for each in calendar.subdivisions]
    for day in sorted({day for each in parts for day in each} - calendar.keys()):
        names = [each[day] for each in parts if day in each]
        if 2 * len(names) > len(parts):
            calendar[day] = mode(names)
    return calendar


def _listed(code: str, part: str | None, years: range, observed: bool) -> HolidayBase:
    # Without a language, the package would name holidays by the machine's locale.
    language = country_holidays(code).default_language
    calendar = country_holidays(code, part, observed=observed, language=language)
    # It would rename a holiday whose date is not yet announced, which would lose its past.
    vars(calendar)["estimated_label"] = "%s"
    for year in years:
        calendar.get(date(year, 1, 1))  # Asking for a day fills in its year.
    calendar.expand = False
    return calendar


def _is_bridge_day(name: str, calendar: HolidayBase) -> bool:
    label = getattr(calendar, "substituted_label", None)
    if not label:
        return False
    before, _, after = calendar.tr(label).partition("%s")
    return name.startswith(before) and name.endswith(after)


def _attach(day: date, label: str, named: list[Holiday]) -> None:
    """Stretches the nearest holiday over an extra day off, preferring one that its label names."""
    nearby = [holiday for holiday in named if holiday.gap(day, day) <= 4]
    if not nearby:
        named.append(Holiday(label, day, day, "country"))
        return
    owner = min(nearby, key=lambda holiday: (holiday.name not in label, holiday.gap(day, day)))
    named[named.index(owner)] = replace(owner, start=min(owner.start, day), end=max(owner.end, day))


def _with_weekends(holiday: Holiday, calendar: HolidayBase) -> Holiday:
    def is_free_weekend(day: date) -> bool:
        return day.weekday() >= 5 and day not in calendar.weekend_workdays and day not in calendar

    start, end = holiday.start, holiday.end
    while is_free_weekend(start - DAY):
        start -= DAY
    while is_free_weekend(end + DAY):
        end += DAY
    return replace(holiday, start=start, end=end)

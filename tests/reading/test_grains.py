from datetime import date, timedelta

import pytest

from support.exports import accounts, exports, faults, xlsx


def long(days):
    return "date,skc,units\n" + "".join(f"{day},A,1\n" for day in days)


def weekly(first):
    return [first + timedelta(weeks=week) for week in range(13)]


MONTHS = [date(2019, month, 1) for month in range(1, 7)]


@pytest.mark.parametrize(
    ("headings", "grain", "starts"),
    [
        ([date(2019, 10, 1), date(2019, 10, 8)], "week", [date(2019, 10, 1), date(2019, 10, 8)]),
        (["2019-W52", "2020-W01"], "week", [date(2019, 12, 23), date(2019, 12, 30)]),
        (["2019年1月", "Feb-19"], "month", MONTHS[:2]),
        ([date(2019, 1, 31), date(2019, 2, 28)], "month", MONTHS[:2]),
    ],
)
def test_a_wide_sheet_has_a_row_for_each_period(tmp_path, headings, grain, starts):
    rows = [
        ["Plan"],
        ["SKC", "Price", *headings, "Total"],
        ["A", 2, 1, 20, 21],
        ["B", 3, None, 300, 300],
        ["合计", None, 1, 320, 321],
    ]
    models = exports(tmp_path, {"sales.xlsx": xlsx(S=rows)})
    query = "select skc, sale_date, grain, units, revenue, line from {stg_sales} order by all"
    assert models.rows(query) == [
        ("A", starts[0], grain, 1, 2, 3),
        ("A", starts[1], grain, 20, 40, 3),
        ("B", starts[1], grain, 300, 900, 4),
    ]
    assert accounts(models) == {"sales.xlsx": (6, 3, 3, 0)}


@pytest.mark.parametrize(
    ("days", "config", "grain"),
    [
        (MONTHS, "", "month"),
        (weekly(date(2019, 1, 7)), "", "week"),
        (MONTHS, "sales: {grain: day}", "day"),
    ],
)
def test_totals_are_not_taken_for_single_days(tmp_path, days, config, grain):
    models = exports(tmp_path, {"sales.csv": long(days)}, config)
    assert models.value("select distinct grain from {stg_sales}") == grain


@pytest.mark.parametrize(
    ("files", "config", "message"),
    [
        ([weekly(date(2019, 1, 6))], "", "every date falls on one weekday"),
        ([MONTHS, ["2019-07-02"]], "", "it holds a row a month"),
        ([[*MONTHS, "2019-07-02"]], "sales: {grain: month}", "8: date '2019-07-02' is not the"),
        ([[*weekly(MONTHS[0]), "2019-07-03"]], "sales: {grain: week}", "on another weekday"),
    ],
)
def test_a_doubtful_grain_is_asked_about(tmp_path, files, config, message):
    texts = {f"sales{number}.csv": long(days) for number, days in enumerate(files)}
    assert message in faults(exports(tmp_path, texts, config))["sales0.csv"]


def test_a_heading_that_is_no_period_loses_no_column_in_silence(tmp_path):
    text = "skc,2019-01,2019-02,Mar,2019-04\nA,1,2,3,4\n"
    assert "'Mar'" in faults(exports(tmp_path, {"sales.csv": text}))["sales.csv"]

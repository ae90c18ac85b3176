from datetime import date, datetime, time, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

import pytest

from support.exports import exports, faults, parquet, xlsx

DAY = date(2019, 10, 1)
SPELLINGS = [
    *("2019-10-01", "2019/10/1", "2019.10.01", "20191001", "2019年10月1日", "2019年10月01号"),
    *("1 Oct 2019", "01-OCT-19", "October 1, 2019", "Tue, 1st Oct 2019", "01OCT2019", "43739"),
    *("43739.75", "2019-10-01 23:59:59.999", "2019-10-01T08:26", "2019/10/1 下午3:04:05"),
    *("20191001235959", "2019-10-01T23:30:00-05:00", "2019-10-01T00:00:00Z", "２０１９-１０-０１"),
    *("19年10月1日", "2019-10-01 星期二", "2019-Oct-01"),
]
ORDERS = {
    "day_first": (["01/10/2019", "26/10/2019"], DAY),
    "month_first": (["10/1/19 3:04 PM", "10/26/19"], DAY),
    "two_digit_years": (["01.10.19", "26.10.19"], DAY),
    "same_either_way": (["10/10/2019"], date(2019, 10, 10)),
    "mixed_with_iso": (["2019-10-01", "10/26/19"], DAY),
    "september": (["1 Sept 2019"], date(2019, 9, 1)),
}
REFUSED = {
    "ambiguous": (["01/02/2019", "03/02/2019"], "2: date '01/02/2019' could be day, month or year"),
    "year_may_be_first": (["19/10/01", "19/10/26"], "date_format"),
    "both_orders": (["26/10/2019", "27/10/2019", "10/28/2019"], "4: date '10/28/2019' is not"),
    "no_such_day": (["2019-02-29"], "is not a date"),
    "no_such_time": (["2019-10-01 25:00"], "is not a date"),
    "seven_digits": (["2019111"], "is not a date"),
    "no_year": (["Oct 1"], "is not a date"),
    "month_among_days": (["2019-10-01", "2019-10"], "3: date '2019-10' is a whole month"),
    "blank": ([""], "2: date is blank"),
    "stray_year": (["2019-10-01", "2091-10-01"], "3: date '2091-10-01' is years away"),
    "epoch": (["1900-01-01"], "outside 1950 to 2099"),
    "utc": (["2019-10-01T18:00:00Z"], "time_zone"),
    "half_converted": (["2019-01-10", "2019-03-10", "13/10/2019"], "swapped day and month"),
}


def dated(store, cells, table="sales"):
    rows = "".join(f"{cell}\t{store}\tA\t1\n" for cell in cells)
    return {f"{table}/{store}.tsv": "date\tstore\tskc\tunits\n" + rows}


def read(models):
    query = "select store, list(sale_date order by line) from {stg_sales_lines} group by store"
    return dict(models.rows(query))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    cases = {str(n): [text] for n, text in enumerate(SPELLINGS)}
    cases |= {name: cells for name, (cells, _) in (ORDERS | REFUSED).items()}
    files = {path: text for case in cases.items() for path, text in dated(*case).items()}
    return exports(tmp_path_factory.mktemp("dates"), files)


@pytest.mark.parametrize("text", SPELLINGS)
def test_a_spelling_of_a_day(models, text):
    store = str(SPELLINGS.index(text))
    assert read(models)[store] == [DAY]
    assert f"sales/{store}.tsv" not in faults(models)


@pytest.mark.parametrize("name", ORDERS)
def test_each_file_settles_its_own_order(models, name):
    assert read(models)[name][0] == ORDERS[name][1]
    assert f"sales/{name}.tsv" not in faults(models)


@pytest.mark.parametrize("name", REFUSED)
def test_a_doubtful_date_is_refused(models, name):
    assert REFUSED[name][1] in faults(models)[f"sales/{name}.tsv"]


FORMATS = [
    *("%Y-%m-%d", "%Y%m%d", "{0.year}/{0.month}/{0.day}", "{0.year}年{0.month}月{0.day}日"),
    *("%d/%m/%Y", "%d.%m.%Y %H:%M", "{0.month}/{0.day}/%y", "%m-%d-%Y %I:%M:%S %p"),
    *("%d %b %Y", "%A, %B %d, %Y", "%d-%b-%y", "%Y-%m-%dT%H:%M:%S.%f"),
]


def any_moments(random):
    return [datetime(2000, 1, 1) + timedelta(days=random.uniform(0, 14_600)) for _ in range(500)]


def test_any_day_survives_any_format(tmp_path):
    moments = any_moments(Random(4))
    files = {}
    for number, form in enumerate(FORMATS):
        files |= dated(str(number), [moment.strftime(form).format(moment) for moment in moments])
    days = read(exports(tmp_path, files))
    assert list(days.values()) == [[moment.date() for moment in moments]] * len(FORMATS)


@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Shanghai"])
def test_zoned_times_agree_with_zoneinfo(tmp_path, zone):
    random = Random(4)
    moments = [
        moment.replace(tzinfo=timezone(timedelta(minutes=30 * random.randint(-24, 28))))
        for moment in any_moments(random)
    ]
    files = dated("text", [moment.isoformat() for moment in moments])
    count = len(moments)
    files["sales.parquet"] = parquet(
        date=[moment.astimezone(ZoneInfo("UTC")) for moment in moments],
        store=["parquet"] * count,
        skc=["A"] * count,
        units=[1] * count,
    )
    models = exports(tmp_path, files, time_zone=zone)
    models.connection.execute("set timezone = 'Pacific/Auckland'")
    expected = [moment.astimezone(ZoneInfo(zone)).date() for moment in moments]
    assert read(models) == {"text": expected, "parquet": expected}


@pytest.mark.parametrize(
    ("date_format", "cells"),
    [("'%m/%d/%Y'", ["10/01/2019", "10012019"]), ("YY-MM-DD hh:mm", ["19-10-01", "191001"])],
)
def test_date_format_settles_the_order(tmp_path, date_format, cells):
    models = exports(tmp_path, dated("S", cells), f"sales:\n  date_format: {date_format}")
    assert read(models) == {"S": [DAY, DAY]}


def test_excel_keeps_the_time_of_day(tmp_path):
    rows = [["date", "skc", "units"], [datetime(2019, 10, 1, 15, 4), "A", 1]]
    models = exports(tmp_path, {"sales.xlsx": xlsx(S=rows)})
    assert models.rows("select sale_date, sale_time from {stg_sales}") == [(DAY, time(15, 4))]


def test_the_span_of_dates_is_limited(tmp_path):
    cells = [f"{year}-03-05" for year in range(1960, 2020)]
    assert "limit of 50 years" in faults(exports(tmp_path, dated("S", cells)))["sales/S.tsv"]

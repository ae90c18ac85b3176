from datetime import date

import pytest
from holidays import country_holidays, list_supported_countries

from demandhouse.config.load import load_config
from demandhouse.config.settings import Settings
from demandhouse.errors import UserError
from demandhouse.holiday_analysis.calendar import calendar_table
from support.models import Models


def calendar(listed=(), country=None):
    """Holidays of 2018 to 2023 as (name, start, end) texts, from 'name,start[,end]' lines."""
    rows = [line.split(",") for line in listed]
    typed = [(row[0], date.fromisoformat(row[1]), date.fromisoformat(row[-1])) for row in rows]
    return [
        (row["holiday"], str(row["start_date"]), str(row["end_date"]))
        for row in calendar_table(typed, country, range(2018, 2024)).to_pylist()
        if row["holiday"]
    ]


def starts(rows, name):
    return [start for holiday, start, _ in rows if holiday == name]


def test_china_matches_the_state_councils_breaks_for_2019():
    rows = {row for row in calendar(country="CN") if row[2].startswith("2019")}
    assert rows == {
        ("元旦", "2018-12-30", "2019-01-01"),
        ("春节", "2019-02-04", "2019-02-10"),
        ("清明节", "2019-04-05", "2019-04-07"),
        ("劳动节", "2019-05-01", "2019-05-04"),
        ("端午节", "2019-06-07", "2019-06-09"),
        ("618", "2019-06-18", "2019-06-18"),
        ("中秋节", "2019-09-13", "2019-09-15"),
        ("国庆节", "2019-10-01", "2019-10-07"),
        ("双十一", "2019-11-11", "2019-11-11"),
        ("双十二", "2019-12-12", "2019-12-12"),
    }


def test_names_ignore_the_machines_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "th")
    assert ("Independence Day", "2021-07-04", "2021-07-05") in calendar(country="US")


def test_a_holiday_listed_twice_or_by_the_day_counts_once():
    rows = calendar(["Fair,2019-03-01,2019-03-02", "Fair,2019-03-02", "Fair,2019-03-03"])
    assert [row for row in rows if row[1] < "2020"] == [("Fair", "2019-03-01", "2019-03-03")]


def test_a_holiday_in_both_sources_keeps_the_users_name_and_dates():
    rows = calendar(["Xmas,2019-12-23,2019-12-25", "Winter sale,2019-12-01,2019-12-31"], "GB")
    assert starts(rows, "Christmas Day") == []
    assert starts(rows, "Xmas")[:3] == ["2018-12-25", "2019-12-23", "2020-12-23"]
    assert "2019-12-26" in starts(rows, "Boxing Day")


def test_different_holidays_on_one_day_both_stay():
    rows = calendar(["618,2018-06-18"], "CN")
    assert "2018-06-16" in starts(rows, "端午节")
    assert starts(rows, "618") == [f"{year}-06-18" for year in range(2018, 2024)]


@pytest.mark.parametrize(
    ("listed", "start_in_2023"),
    [
        (["春节,2019-02-04,2019-02-10"], "2023-01-21"),
        (["七夕,2019-08-07"], "2023-08-22"),
        (["清明节,2020-04-04"], "2023-04-05"),
        (["Ghost Festival,2018-08-25", "Ghost Festival,2019-08-15"], "2023-08-30"),
        (["Whitsun,2018-05-20", "Whitsun,2019-06-09"], "2023-05-28"),
        (["Memorial Day,2020-05-25", "Memorial Day,2021-05-31"], "2023-05-29"),
        (["Black Friday 2018,2018-11-23", "Black Friday 2019,2019-11-29"], "2023-11-24"),
        (["Anniversary,2019-02-28", "Anniversary,2020-02-29"], "2023-02-28"),
        (["Halloween,2020-10-31"], "2023-10-31"),
    ],
)
def test_holidays_are_carried_by_their_own_calendar(listed, start_in_2023):
    name = listed[0].split(",")[0].removesuffix(" 2018")
    assert starts(calendar(listed), name)[-1] == start_in_2023


@pytest.mark.parametrize(
    "days",
    [
        ["2018-03-01"],
        ["2020-03-01"],  # in the file's last year
        ["2021-03-01"],  # its last row
        ["2020-03-01", "2020-03-04"],
        ["2018-03-01", "2019-03-01"],  # lapsed
    ],
)
def test_a_one_off_or_lapsed_holiday_is_not_carried(days):
    listed = [f"Fair,{day}" for day in days]
    assert starts(calendar([*listed, "Christmas,2020-12-25"]), "Fair") == days


def test_only_chinese_calendars_get_shopping_festivals():
    assert starts(calendar(["国庆节,2019-10-01"]), "双十一")
    assert not starts(calendar(["Chinese New Year,2019-02-05"]), "双十一")


def test_days_carry_makeup_work_and_the_distance_to_spring_festival(tmp_path):
    (tmp_path / "sales.csv").write_text("date,skc,units\n2019-01-01,A,1\n")
    models = Models(tmp_path, holiday_country="china")
    assert models.rows(
        """select holidays, is_holiday, is_makeup_workday, days_to_spring_festival
        from {int_calendar} where date_day in ('2019-02-02', '2019-02-07') order by date_day"""
    ) == [([], False, True, 3), (["春节"], True, False, -2)]


def test_an_unknown_country_suggests_the_nearest(tmp_path):
    with pytest.raises(UserError, match="Did you mean 'germany'"):
        load_config(tmp_path, {"holiday_country": "Germny"})


def test_no_country_renames_a_holiday_whose_date_is_an_estimate():
    estimated = 0
    for code in list_supported_countries(include_aliases=False):
        listed = country_holidays(code)
        if label := getattr(listed, "estimated_label", None):
            language = listed.default_language
            theirs = country_holidays(code, years=2035, language=language)
            mark = theirs.tr(label).replace("%s", "").strip()
            estimated += any(mark in name for name in theirs.values())
            names = calendar_table([], code, range(2035, 2036))["holiday"].drop_null().to_pylist()
            assert [name for name in names if mark in name] == [], code
    assert estimated > 60


def test_next_eid_has_the_name_of_the_last():
    rows = calendar_table([], "TR", range(2020, 2041)).to_pylist()
    years = {row["start_date"].year for row in rows if row["holiday"] == "Ramazan Bayramı"}
    assert years == set(range(2020, 2041))


@pytest.mark.parametrize(
    ("country", "kept", "not_kept"),
    [
        ("GB", ["2023-04-10", "2023-08-28"], ["2023-03-17", "2023-08-07"]),
        ("gb-eng", ["2023-04-10", "2023-08-28"], ["2023-08-07"]),
        ("United Kingdom-Scotland", ["2023-08-07"], ["2023-04-10"]),
        ("CA", ["2023-10-09", "2023-05-22"], ["2023-06-24"]),
        ("US", ["2023-11-23"], ["2023-03-31"]),
        ("US-CA", ["2023-11-23", "2023-03-31"], []),
        ("Guinea-Bissau", ["2023-09-24"], []),
    ],
)
def test_a_part_has_its_own_holidays_and_a_country_those_of_most_parts(country, kept, not_kept):
    rows = calendar(country=Settings(holiday_country=country).holiday_country)
    assert [day for day in kept + not_kept if day in {row[1] for row in rows}] == kept


def test_an_unknown_part_lists_the_known(tmp_path):
    with pytest.raises(UserError, match="GB, GB-ENG, GB-NIR"):
        load_config(tmp_path, {"holiday_country": "GB-LON"})

"""What the report says, given what is in the marts."""

import re
import shutil
from datetime import date
from string import Formatter

import pytest
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.report.page import render
from demandhouse.report.wording import Wording, number, parts_of_whole, percent
from demandhouse.warehouse.in_memory import SOURCES


def section(marts, name, today=date(2026, 1, 2)):
    found = re.search(
        f'<section id="{name}">(.*?)</section>', render(marts, Wording("en"), today), re.S
    )
    return found and " ".join(found[1].split())


@pytest.mark.parametrize(
    ("lost_levels", "advice"),
    [
        ("", "We recommend planning on these"),
        (
            "subcategory_monthly",
            "did not beat the naive forecast for: Subcategory by month.",
        ),
        ("%", "We cannot yet recommend"),
    ],
)
def test_the_letter_admits_losing_to_naive(marts, lost_levels, advice):
    marts.execute(
        "update rpt_model_scores set naive_wape = if(level like ?, wape / 2, wape * 2)",
        [lost_levels],
    )
    letter = section(marts, "letter")
    assert advice in letter
    assert ("no better than the naive forecast" in letter) == bool(lost_levels)


def test_without_backtests_no_accuracy_is_claimed(marts):
    marts.execute("delete from rpt_model_scores; delete from fct_model_forecasts")
    assert section(marts, "accuracy") is None
    letter = section(marts, "letter")
    assert "could not be tested" in letter
    assert "naive" not in letter


def test_the_first_screen_names_an_old_export_and_stale_stock(marts):
    marts.execute("update rpt_build_info set is_demo = false; delete from rpt_data_quality")
    assert "No data problems" in section(marts, "overview")
    marts.execute("update fct_replenishment set status = 'stale_stock' where skc = 'HAT-104'")
    overview = section(marts, "overview", today=date(2026, 1, 31))
    assert "31 Dec 2025, 31 days ago" in overview
    assert "5 items get no order" in overview


def test_every_kind_of_finding_has_words_and_reaches_the_first_screen(marts):
    kinds = {
        kind
        for path in SOURCES.values()
        for kind in re.findall(r"'(\w+)' as finding", path.read_text("utf-8"))
    }
    assert kinds == Wording("en").words["findings"].keys()
    marts.execute("delete from rpt_data_quality")
    marts.execute(
        """insert into rpt_data_quality (finding, store, start_date, measure)
        select unnest(?), 'Hill', '2025-12-01', 1""",
        [sorted(kinds)],
    )
    overview = section(marts, "overview")
    assert overview.count("<li>") == len(kinds)
    assert "No data problems" not in overview


def test_a_total_that_lost_to_naive_is_not_shown_beside_green(marts):
    marts.execute("""
        update fct_model_forecasts set units = actual_units * if(model = 'naive', 1.1, 1.25)
        where level like 'subcategory%' and not is_live
    """)
    overview = section(marts, "overview")
    assert 'class="bad">The 12-week total, in 2 backtests: 25.0% error, no better' in overview
    assert "10.0%" in overview
    assert "good" not in overview.partition('id="past_error"')[2]
    assert "only in part" in section(marts, "letter")


def test_last_year_is_compared_like_for_like(marts):
    """Every store is 10% up on last year's demand, and a new one doubles the total."""
    marts.execute("""
        update fct_skc_weekly set demand_units = 1.25 * units;
        create temporary table before as select store, 1.25 * sum(units) as units from fct_sales
        where sale_date between '2024-12-30' and '2025-03-23' group by store;
        delete from fct_forecast_store_skc_weekly;
        insert into fct_forecast_store_skc_weekly (store, units)
        select store, 1.1 * units from before union all select 'New', 1.1 * sum(units) from before;
        insert into dim_store (store, first_row_date, kind) values ('New', '2025-09-01', 'store');
        update fct_forecast_subcategory_weekly
        set units = (select 2.2 * sum(units) from before) / 120;
        update dim_date set holiday_names = 'Jubilee' where date_day = '2026-03-03';
    """)
    overview = section(marts, "overview")
    assert "Demand is 10.0% above a year earlier" in overview
    assert "the 4 stores that trade in both years" in overview
    assert "only one of the two spans: Jubilee" in overview


def test_the_letter_s_months_and_subcategories_make_up_its_total(marts):
    marts.execute("""
        update fct_forecast_subcategory_monthly set units = 100, sold_units = 0;
        update fct_forecast_subcategory_monthly set subcategory = 'unknown', units = 1000
        where subcategory = 'Hats';
        update raw.raw_settings set business_name = 'Hill & Quay';
    """)
    letter = section(marts, "letter")
    assert "Hill &amp; Quay" in letter
    assert "2 Jan 2026" in letter
    assert "5,700 units from 1 Jan 2026 to 31 Mar 2026" in letter
    assert "January 2026 (1,900), February 2026 (1,900), and March 2026 (1,900)" in letter
    assert re.search(r"No subcategory \(3,000\), .*\(300\), and the other 7 \(2,100\)", letter)
    assert sum(map(int, re.findall(r"\((\d+)%\)", letter))) <= 101


def test_a_short_history_is_flagged_and_the_unlaunched_part_is_given(marts):
    marts.execute("""
        update dim_date set is_covered = false where date_day < '2025-10-01';
        update fct_forecast_subcategory_weekly set units = 100, new_skc_units = 5;
        update fct_forecast_skc_weekly set units = 10;
        update dim_skc set first_sale_date = if(skc = 'HAT-104', null, date '2024-01-01');
    """)
    overview = section(marts, "overview")
    assert "92 days of sales, too few to show a year&#39;s seasons" in overview
    assert "Products yet to launch make up 720 (6.0%)" in overview


def test_the_letter_credits_no_model_that_fell_back(marts):
    marts.execute("update fct_model_forecasts set fallback = 'few' where model = 'quantile_net'")
    letter = section(marts, "letter")
    assert "Quantile network" not in letter
    assert "A simple stand-in" in letter


def test_the_track_record_leaves_out_periods_that_had_begun(marts):
    marts.execute("""
        insert into fct_forecast_outcomes (level, as_of, period_start, horizon, units, actual_units)
        values ('skc_monthly', '2025-10-29', '2025-10-01', 1, 100, 100),
            ('skc_monthly', '2025-10-29', '2025-11-01', 2, 123, 100)
    """)
    assert "<td>23.0%</td>" in section(marts, "accuracy").partition("track-record")[2]


def test_rounded_parts_add_up_to_the_rounded_whole():
    assert parts_of_whole([10.6, 10.7, 10.5]) == ["11", "11", "10"]
    assert parts_of_whole([0.4, 0.3, 0.1]) == ["1", "0", "0"]


def test_halves_round_up_as_they_do_in_the_scripts():
    assert [number(2.5), number(-0.2), percent(0.285)] == ["3", "0", "29%"]
    assert percent(-0.0001, 1, "+") == percent(0.0001, 1, "+") == "0.0%"


def test_the_first_screen_says_what_changed(marts):
    marts.execute(
        """insert into rpt_forecast_changes by name
        select 'subcategory_weekly' as level, date '2025-12-24' as previous_as_of,
            *, units - previous_units as change_units
        from (values ('Hats', 70, 100), ('Belts', 110, 100))
            as moves (series, units, previous_units)"""
    )
    overview = section(marts, "overview")
    assert "-10.0%" in overview
    assert "Largest move: Hats, -30 units." in overview


def test_sections_without_data_are_left_out(marts):
    for (table,) in marts.sql("show tables").fetchall():
        if not re.search("quote|build_info", table):
            marts.execute(f"delete from marts.{table}")
    page = render(marts, Wording("en"), date(2026, 1, 2))
    assert re.findall('<section id="(.*?)"', page) == ["overview", "quotes"]


def test_both_languages_have_the_same_sentences_and_figures():
    def fields(words):
        return {
            key: {name for _, name, _, _ in Formatter().parse(text) if name}
            for key, value in words.items()
            if not isinstance(value, dict)
            for text in [value[-1] if isinstance(value, list) else value]
        }

    english, chinese = Wording("en").words, Wording("zh").words
    assert fields(english) == fields(chinese)
    for group in ("terms", "findings", "skip_reasons", "list", "stand_ins"):
        assert english[group].keys() == chinese[group].keys()


def test_the_command_rewrites_the_report_or_says_why_not(demo_build, tmp_path):
    runner = CliRunner(env={"DEMANDHOUSE_WAREHOUSE": str(tmp_path / "warehouse.duckdb")})
    assert "Build it first" in runner.invoke(main, ["report"]).output
    shutil.copy(demo_build.warehouse, tmp_path)
    assert runner.invoke(main, ["report", "--language", "zh"]).exit_code == 0
    assert "尊敬的公司管理层" in (tmp_path / "report.html").read_text("utf-8")

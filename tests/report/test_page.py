"""What the report says, given what is in the marts."""

import re
import shutil
from datetime import date
from string import Formatter

import pytest
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.report.page import render
from demandhouse.report.wording import Wording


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
            "did not beat the naive forecast at these levels: Subcategory by month.",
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
    assert ("We did not beat the naive forecast" in letter) == bool(lost_levels)


def test_without_backtests_no_accuracy_is_claimed(marts):
    marts.execute("delete from rpt_model_scores")
    assert section(marts, "accuracy") is None
    letter = section(marts, "letter")
    assert "could not be tested" in letter
    assert "less error" not in letter


def test_the_first_screen_names_an_old_export_and_stale_stock(marts):
    marts.execute("update rpt_build_info set is_demo = false")
    assert "No data problems" in section(marts, "overview")
    marts.execute("update fct_replenishment set status = 'stale_stock' where skc = 'HAT-104'")
    overview = section(marts, "overview", today=date(2026, 1, 31))
    assert "31 Dec 2025, 31 days ago" in overview
    assert "5 items get no order" in overview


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
    assert english["terms"].keys() == chinese["terms"].keys()


def test_the_command_rewrites_the_report_or_says_why_not(demo_build, tmp_path):
    runner = CliRunner(env={"DEMANDHOUSE_WAREHOUSE": str(tmp_path / "warehouse.duckdb")})
    assert "Build it first" in runner.invoke(main, ["report"]).output
    shutil.copy(demo_build.warehouse, tmp_path)
    assert runner.invoke(main, ["report", "--language", "zh"]).exit_code == 0
    assert "尊敬的公司管理层" in (tmp_path / "report.html").read_text("utf-8")

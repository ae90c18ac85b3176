"""The report in headless Chromium."""

import re
from datetime import date

import pytest

from demandhouse.report.page import render
from demandhouse.report.wording import Wording

SCRIPT = "</script><script>document.title='ran'</script><b>&amp;"


def figure(locator):
    return float(re.sub(r"[^\d.-]", "", locator.inner_text()))


def saved(marts, folder, language="en"):
    path = folder / "changed.html"
    path.write_text(render(marts, Wording(language), date(2026, 1, 2)), "utf-8")
    return path


def test_the_build_writes_a_report_whose_figures_match_sql(demo_build, marts, visit):
    def value(sql):
        return marts.sql(sql).fetchall()[0][0]

    page = visit(demo_build.warehouse.with_name("report.html"))
    assert "Synthetic" in page.inner_text("header")
    assert figure(page.locator("#will_sell strong")) == round(
        value("select sum(units) from fct_forecast_subcategory_weekly")
    )
    assert figure(page.locator("#to_order strong")) == value(
        "select sum(order_units) from fct_replenishment"
    )
    assert figure(page.locator("#past_error strong")) == value(
        """select round(100 * sum(abs(units - actual_units)) / sum(actual_units), 1)
        from fct_model_forecasts
        where level = 'skc_weekly' and model = 'published' and actual_units is not null"""
    )
    assert page.locator(".chart").count() == page.locator(".chart .plot-container").count() == 10

    page.fill("#search", "ivory HAT")
    assert page.inner_text("#skcs h3") == "HAT-104 · Plain ivory hat · Hats"
    weeks = "from fct_forecast_skc_weekly where skc = 'HAT-104'"
    assert figure(page.locator("#skcs-why td").last) == round(value(f"select sum(units) {weeks}"))
    drawn = page.evaluate("document.querySelector('#skcs .chart').data")
    drawn = {trace["name"]: dict(zip(trace["x"], trace["y"], strict=True)) for trace in drawn}
    assert drawn["Forecast"] == pytest.approx(
        dict(marts.sql(f"select week_start::text, units {weeks}").fetchall()), abs=0.01
    )
    assert drawn["Sold"]["2025-12-22"] == value(
        """select sum(units) from fct_sales
        where skc = 'HAT-104' and sale_date between '2025-12-22' and '2025-12-28'"""
    )
    assert drawn["Backtest"]["2025-11-10"] == value(
        """select round(units, 1) from fct_model_forecasts
        where level = 'skc_weekly' and model = 'published' and series = 'HAT-104'
            and period_start = '2025-11-10' and origin = '2025-10-26'"""
    )

    page.fill("#search", "no such thing")
    assert "No SKC" in page.inner_text("#matches")
    assert not page.is_visible("#skcs .chart")
    link = page.locator("#order-lines a").first
    link.click()
    assert page.inner_text("#skcs h3").startswith(link.inner_text())

    printed = page.pdf(format="A4")
    assert len(re.findall(rb"/Type /Page\b", printed)) < 20


def test_users_text_stays_text_in_chinese_on_a_phone(marts, tmp_path, visit):
    for table in ("dim_skc", "rpt_top_skcs", "fct_replenishment"):
        marts.execute(f"update {table} set name = ?", [SCRIPT])
    marts.execute("update rpt_holiday_uplift set holiday = '<b>Fair</b>' where holiday = 'Qixi'")
    page = visit(saved(marts, tmp_path, "zh"), width=375)

    page.fill("#search", "<script>")
    assert SCRIPT in page.inner_text("#skcs h3")
    assert SCRIPT in page.inner_text("#top_skcs")
    assert "<b>Fair</b>" in page.text_content("#uplift-chart")
    assert page.title().startswith("需求预测报告")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_thirty_thousand_skcs_stay_under_ten_megabytes(marts, tmp_path, visit):
    copies = {
        "dim_skc": "skc",
        "fct_skc_weekly": "skc",
        "fct_forecast_skc_weekly": "skc",
        "rpt_forecast_drivers": "series",
    }
    for table, code in copies.items():
        marts.execute(
            f"""insert into {table}
            select rows.* replace ({code} || '-' || range as {code})
            from {table} as rows, range(249) where {code} like '___-1__'"""
        )
    path = saved(marts, tmp_path)
    assert path.stat().st_size < 10_000_000
    assert "2,000 of 30,000 SKCs" in visit(path).inner_text("#skcs")

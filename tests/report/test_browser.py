"""The report in headless Chromium: its figures, its SKC panel, and its size."""

import re

import pytest

from support.report import copy_skcs, drawn, figure, rows_of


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
    assert page.locator(".chart").count() == page.locator(".chart .plot-container").count() == 12

    page.fill("#search", "ivory HAT")
    page.press("#search", "Enter")
    assert page.inner_text("#skcs h3") == "HAT-104 · Plain ivory hat · Hats"
    weeks = "from fct_forecast_skc_weekly where skc = 'HAT-104'"
    assert figure(page.locator("#skcs-why td").last) == round(value(f"select sum(units) {weeks}"))
    *parts, total = (float(row[1].replace(",", "")) for row in rows_of(page, "#skcs-why"))
    assert sum(parts) == total
    lines = drawn(page, "#skcs .series")
    assert lines["Forecast"] == pytest.approx(
        dict(marts.sql(f"select week_start::text, units {weeks}").fetchall()), abs=0.01
    )
    assert lines["Sold"]["2025-12-22"] == value(
        """select sum(units) from fct_sales
        where skc = 'HAT-104' and sale_date between '2025-12-22' and '2025-12-28'"""
    )
    backtest = value(
        """select units from fct_model_forecasts
        where level = 'skc_weekly' and model = 'published' and series = 'HAT-104'
            and period_start = '2025-11-10' and origin = '2025-10-26'"""
    )
    assert lines["Backtest"]["2025-11-10"] == pytest.approx(backtest, abs=0.01)
    closing = """select week_start::text, sum(closing_units) from fct_stock_projection
        where skc = 'HAT-104' group by all"""
    assert drawn(page, "#projection-chart")["Stock at the week's end"] == pytest.approx(
        dict(marts.sql(closing).fetchall()), abs=0.01
    )
    january = """select round(sum(revenue)), sum(budget_revenue) from fct_plan_monthly
        where month_start = '2026-01-01'"""
    [planned] = [row[1:3] for row in rows_of(page, "#plan-months") if row[0].startswith("Jan")]
    assert planned == [f"{money:,.0f}" for money in marts.sql(january).fetchall()[0]]

    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) < 30
    page.evaluate("window.print = () => {}")
    page.click("#print-letter")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_only_an_exact_code_opens_a_product_and_the_choice_lasts(marts, show):
    marts.execute(
        """insert into dim_skc (skc, name, subcategory, is_goods, discontinued) values
        ('HAT-10', 'Béret', 'Hats', true, true), ('hat-104', 'Øre cap', 'Hats', true, false)"""
    )
    page = show(choices="#skc=HAT-1")
    assert "No product has exactly this code" in page.inner_text("#why-not")
    assert not page.is_visible("#skcs .series")

    page.fill("#search", "hat-101")
    assert page.locator("#matches button").all_inner_texts() == ["HAT-101 Classic black hat"]
    assert not page.is_visible("#skcs h3")
    page.fill("#search", "hat")
    hats = marts.sql("select count(*) from dim_skc where skc ilike 'hat%'").fetchall()[0][0]
    assert page.locator("#matches button").count() == hats
    for words, code in {"BERET": "HAT-10", "ore": "hat-104"}.items():
        page.fill("#search", words)
        assert page.locator("#matches b").all_inner_texts() == [code]

    for code, title in {
        "HAT-10": "HAT-10 ·",
        "hat-104": "hat-104 ·",
        "BLT-101-M": "BLT-101 ·",
    }.items():
        page.fill("#search", code)
        assert page.inner_text("#skcs h3").startswith(title)
    page.click("nav a[href='#accuracy']")
    page.reload()
    page.wait_for_selector("body[data-ready]")
    assert page.inner_text("#skcs h3").startswith("BLT-101 ·")
    for _ in range(3):
        page.go_back()
    page.wait_for_selector("#why-not:has-text('discontinued')")

    page.fill("#search", "no such thing")
    assert "No SKC" in page.inner_text("#match-count")
    link = page.locator("#top_skcs a").first
    link.click()
    assert page.inner_text("#skcs h3").startswith(link.inner_text())


def test_the_panel_gives_each_store_and_size_its_own_outcome(marts, show):
    marts.execute("""
        delete from rpt_stock_exceptions where skc = 'BLT-101';
        update fct_replenishment set status = 'enough_stock', order_units = 0, transfer_units = 0,
            on_hand = if(store = 'Tianjin', 0, 5)
        where skc = 'BLT-101';
        update fct_replenishment set status = 'missing_stock', on_hand = null
        where sku = 'BLT-101-M' and store = 'Tianjin';
        insert into rpt_stock_exceptions (store, skc, sku, exception, units_at_stake)
        values ('Beijing', 'BLT-101', 'BLT-101-M', 'overstock', 10.46);
        insert into fct_stockouts values ('Tianjin', 'BLT-101', '2025-12-30', '2025-12-31');
    """)
    page = show(choices="#skc=BLT-101")
    outcomes = {row[0]: row[1] for row in rows_of(page, "#stock-lines")}

    assert outcomes["Beijing M"] == "Overstocked by 10"
    assert outcomes["Tianjin M"] == "No order: stock count missing"
    assert outcomes["Beijing L"] == "Enough stock"
    assert outcomes["Tianjin L"] == "No order needed yet"
    page.select_option("#lines [name=status]", "Enough stock")
    page.select_option("#lines [name=store]", "Beijing")
    page.fill("#lines input", "BLT-101-M")
    assert rows_of(page, "#lines") == [["Nothing matches."]]
    assert "30 Dec 2025 – 31 Dec 2025 · Tianjin" in page.inner_text("#skc-stockouts")
    assert "Beijing · Add 40 · Corporate gifts" in page.inner_text("#skc-adjustments")


def test_quotes_regions_models_and_budgets_show_the_evidence_against_them(marts, show):
    marts.execute("""
        update rpt_quote_models set log_loss = 0.9 where test = 'latest' and model = 'published';
        update fct_quote_prices set basis = 'discount_jump';
        update fct_regional_demand set demand = null where year = 2018;
        insert into fct_regional_demand values ('Silent', 2020, null, 'demand');
        update rpt_model_scores set fallback_share = 1 where model = 'theta';
        update fct_plan_monthly set is_budget_shared = subcategory = 'Hats';
    """)
    page = show()
    chances = """select quoted_win_probability, fct_quote_prices.win_probability
        from fct_quote_prices join fct_quotes using (quote_id) order by chase_rank limit 10"""

    assert "newest" in page.inner_text("#quote-verdict.bad")
    assert page.locator("#price-chart").count() == 0
    assert [(row[5], row[7]) for row in rows_of(page, "#open_quotes")] == [
        (f"{quoted:.0%}", f"{advised:.0%}") for quoted, advised in marts.sql(chances).fetchall()
    ]
    assert drawn(page, "#region-chart")["Reported"][2018] is None
    assert "1 region is left out" in page.inner_text("#regional .lead")
    assert rows_of(page, "#regions")[-1][::7] == ["Silent", "Left out: no figure"]
    assert [row[1] for row in rows_of(page, "#models") if "Theta" in row[0]] == ["–"]
    assert not page.is_visible("#plan-shared")
    page.select_option("#plan-subcategory", "Hats")
    assert {(row[2][-1], row[3]) for row in rows_of(page, "#plan-months")} == {("†", "–")}


def test_thirty_thousand_skcs_stay_under_fifteen_megabytes(marts, show, tmp_path):
    copy_skcs(marts, 249)
    page = show()
    lines = marts.sql("select count(*) from fct_replenishment").fetchall()[0][0]

    assert (tmp_path / "en.html").stat().st_size < 15_000_000
    assert "5,000 of 30,000 SKCs" in page.inner_text("#skcs")
    assert f"first 50,000 of {lines:,} rows" in page.inner_text("#lines")
    smallest = "select skc from fct_forecast_skc_weekly group by skc order by sum(units), skc desc"
    page.fill("#search", marts.sql(smallest).fetchall()[0][0])
    assert "no room to draw it" in page.inner_text("#why-not")

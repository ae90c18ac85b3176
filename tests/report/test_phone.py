"""The report at 360 pixels, and in Chinese."""

import re

from support.report import rows_of

SCRIPT = "</script><script>document.title='ran'</script><b>&amp;"
# Names of methods and of our own files and tables, which a Chinese reader sees as they are.
KEPT = {"SKC", "AUC", "ROC", "WAPE", "MAPE", "PSO", "RBF", "TSB", "ADIDA", "Theta", "Demandhouse"}


def test_users_text_stays_text_and_the_page_fits(marts, show):
    for table in ("dim_skc", "rpt_top_skcs"):
        marts.execute(f"update {table} set name = ?", [SCRIPT])
    marts.execute("update fct_replenishment set supplier = ?", [SCRIPT])
    marts.execute("update rpt_holiday_uplift set holiday = '<b>Fair</b>' where holiday = 'Qixi'")
    page = show("zh", width=360)

    page.fill("#search", "<script>")
    page.locator("#matches button").first.click()
    for part in ("#skcs h3", "#top_skcs", "#lines tbody", "#suppliers tbody"):
        assert SCRIPT in page.locator(part).first.inner_text()
    assert "<b>Fair</b>" in page.text_content("#uplift-chart")
    assert page.title().startswith("需求预测报告")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_cut_table_says_so_and_names_keep_their_width(marts, show):
    festival = "Regional Autumn Harvest Festival of the "
    marts.execute(
        "update rpt_holiday_uplift set holiday = ? || holiday, holiday_start = '2025-01-01'",
        [festival],
    )
    page = show("zh", width=360)
    tables = page.eval_on_selector_all(
        ".scroll",
        """boxes => boxes.filter(box => box.offsetParent).map(box =>
            [box.scrollWidth > box.clientWidth + 2, !box.previousElementSibling.hidden])""",
    )

    assert {tuple(table) for table in tables} == {(True, True), (False, False)}
    assert page.locator("#scores td").first.bounding_box()["height"] < 50
    labels = page.eval_on_selector("#uplift-chart", "chart => chart.layout.yaxis.ticktext")
    assert len(set(labels)) == len(marts.sql("select distinct holiday from rpt_holiday_uplift"))


def test_a_tapped_tooltip_is_of_its_own_week_and_goes_with_its_series(show):
    page = show(width=360)
    tooltips = page.eval_on_selector("#subcategories .series", "chart => chart.data.at(-1)")
    text_of = dict(zip(tooltips["x"], tooltips["text"], strict=True))
    assert "Spring Festival" in text_of["2026-02-16"]
    assert "Spring Festival" not in text_of["2026-02-23"]

    page.locator("#subcategories .series").tap(position={"x": 200, "y": 200})
    page.wait_for_selector("#subcategories .hovertext")
    page.select_option("#subcategory", "Hats")
    assert page.locator("#subcategories .hovertext").count() == 0


def test_no_english_of_ours_is_left_in_chinese(marts, show):
    for (table,) in marts.sql("show tables").fetchall():
        for (column,) in marts.sql(f"select column_name from (describe {table})").fetchall():
            if column in ("subcategory", "series"):
                marts.execute(f"update {table} set {column} = 'unknown' where {column} = 'Hats'")
            if column in ("store", "region"):
                known = "('Beijing', 'Synthetic West')"
                marts.execute(f"update {table} set {column} = 'all' where {column} in {known}")
    page = show("zh")
    page.locator("#lines .open").first.click()
    users_text = marts.sql("""
        select string_agg(text, ' ') from (
            select concat_ws(' ', skc, name, supplier, nullif(subcategory, 'unknown')) as text
            from dim_skc
            union select concat_ws(' ', nullif(store, 'all')) from dim_store
            union select concat_ws(' ', nullif(region, 'all'), measure) from fct_regional_demand
            union select 'Hats Beijing'
            union select holiday_names from dim_date
            union select concat_ws(' ', reason, author) from fct_adjustments
            union select file from rpt_input_files
        )
    """).fetchall()[0][0]

    def english(text):
        return set(re.findall("[A-Za-z]{3,}", re.sub(r"\w+\.\w+", "", text, flags=re.ASCII)))

    assert english(page.inner_text("body")) - english(users_text) - KEPT == set()
    assert "未分类" in page.inner_text("#subcategory")
    assert "全部门店" in page.inner_text("#lines")
    assert "全部区域" in [row[0] for row in rows_of(page, "#regions")]
    assert "提前期" not in page.inner_text("body")

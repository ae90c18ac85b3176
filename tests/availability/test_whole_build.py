import pandas as pd

from support.miniature import build_whole
from support.shops import selling


def test_the_closing_lines_and_the_report_name_a_silent_store_and_later_lines(tmp_path):
    sales = selling("A", "2024-01-01", "2024-06-30", 10, store="Hill")
    sales += selling("A", "2024-01-01", "2024-06-16", 10, store="Quay<b>")
    sales += selling("A", "2024-07-10", "2024-07-10", store="Hill")
    (tmp_path / "data").mkdir()
    pd.DataFrame(sales).to_csv(tmp_path / "data/sales.csv", index=False)

    output = build_whole(tmp_path, "data")

    assert "Store Quay<b> has had no sales since 2024-06-16" in output
    assert "are dated 2024-07-10" in output
    assert "Warning" not in output
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "Store Quay&lt;b&gt; has no sales from" in report
    assert "come after the last day of trading" in report

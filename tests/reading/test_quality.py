from datetime import date

from support.shops import selling, shop


def test_each_planted_flaw_is_found_and_nothing_else(tmp_path):
    steady = selling("A", "2024-01-01", "2024-06-30", revenue=5)
    gaps = (date(2024, 2, 10), date(2024, 2, 11))
    sales = [row for row in steady if row["date"] not in gaps and row["date"].month != 4]
    sales += selling("A", "2024-03-05", "2024-03-05", units=499, revenue=5)
    sales += selling("X", "2024-01-02", "2024-01-03", units=2)
    sales += selling("B", "2024-01-05", "2024-01-05", revenue=5)
    stock = [{"date": "2024-06-30", "skc": skc, "on_hand": 7} for skc in "AB"]
    models = shop(tmp_path, sales=sales, products=[{"skc": "A"}, {"skc": "B"}], inventory=stock)
    columns = "finding, skc, start_date, measure"
    assert models.rows(f"select {columns} from {{rpt_data_quality}} order by all") == [
        ("gap", None, date(2024, 2, 10), 2),
        ("gap", None, date(2024, 4, 1), 30),
        ("missing_revenue", None, date(2024, 1, 2), 2),
        ("outlier", "A", date(2024, 3, 5), 500),
        ("stale_stock", "B", date(2024, 1, 5), 7),
        ("unknown_skc", "X", date(2024, 1, 2), 4),
    ]

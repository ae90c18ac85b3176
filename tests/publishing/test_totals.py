"""The company's total, and the errors that its parts share."""

import numpy as np
import pytest

from support.fits import with_flat_forecast
from support.shops import days, selling, shop

WEEKS = days("2022-01-03", "2024-06-24", 7)


@pytest.mark.parametrize("shared", [0.0, 0.8])
def test_a_total_s_band_follows_the_errors_that_its_subcategories_share(tmp_path, shared):
    random = np.random.default_rng(0)
    errors = np.sqrt(shared) * random.normal(size=(len(WEEKS), 1))
    errors = errors + np.sqrt(1 - shared) * random.normal(size=(len(WEEKS), 16))
    sales = [
        {"date": week, "skc": skc, "subcategory": skc, "units": 1000 + 100 * error}
        for week, row in zip(WEEKS, errors, strict=True)
        for skc, error in enumerate(row)
    ]
    models = shop(tmp_path, {"backtest_origins": 12}, sales=sales)
    with_flat_forecast(models, skc="1000 * days / 7", subcategory="1000 * days / 7")
    models.connection.execute("update fit_combination set p10 = 0.872 * units, p90 = 1.128 * units")
    [(units, width)] = models.rows(
        "select avg(units), avg(p90 - p10) from {fct_forecast_total_weekly}"
    )
    # The prior of 0.4 counts for 12 weeks, beside a year of backtests.
    correlation = (52 * shared + 12 * 0.4) / 64
    assert units == pytest.approx(16_000, rel=0.01)
    assert width == pytest.approx(256 * np.sqrt(16 + 240 * correlation), rel=0.15)


@pytest.fixture
def hats_and_bags(tmp_path):
    """Each sells 10 a day at 5, up to a Wednesday."""
    sales = [
        row
        for name in ("hats", "bags")
        for row in selling(name, "2024-01-01", "2024-03-13", 10, subcategory=name, unit_price=5)
    ]

    def build(**tables):
        models = shop(tmp_path, {"backtest_origins": 0}, sales=sales, **tables)
        return with_flat_forecast(models, skc="10 * days", subcategory="10 * days")

    return build


def test_the_total_is_the_sum_of_subcategories_with_a_narrower_band(hats_and_bags):
    models = hats_and_bags()
    for grain in ("week", "month"):
        rows = models.rows(f"""
            select any_value(total.units), sum(parts.units), any_value(total.p90), sum(parts.p90)
            from {{fct_forecast_total_{grain}ly}} as total
            join {{fct_forecast_subcategory_{grain}ly}} as parts using ({grain}_start)
            group by {grain}_start
        """)
        units, summed, high, summed_high = np.array(rows).T
        assert units == pytest.approx(summed)
        assert ((units < high) & (high < summed_high)).all()


def test_revenue_has_the_range_of_the_units_still_to_come(hats_and_bags):
    rows = hats_and_bags().rows("""
        select [units, p10, p50, p90], [revenue, revenue_p10, revenue_p50, revenue_p90]::double[]
        from {fct_forecast_total_monthly} order by month_start
    """)
    units, revenue = np.array(rows).transpose(1, 0, 2)
    assert units[0, 0] == pytest.approx(620)
    assert revenue == pytest.approx(5 * units, abs=0.01)


def test_a_sure_order_moves_the_total_s_band_and_does_not_widen_it(hats_and_bags):
    band = "select units, p10, p90 from {fct_forecast_total_weekly} where week_start = '2024-03-25'"
    before = hats_and_bags().rows(band)
    order = {"skc": "hats", "start_date": "2024-03-26", "end_date": "2024-03-26", "value": 500}
    after = hats_and_bags(adjustments=[order | {"action": "add"}]).rows(band)
    assert np.subtract(after, before) == pytest.approx(np.full((1, 3), 500))

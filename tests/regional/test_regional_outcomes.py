"""Regional forecasts are kept, and scored as their years are reported."""

import pyarrow as pa
import pytest

from support.shops import shop

ROWS = [{"year": 2015 + n, "demand": 100 * 1.1**n, "gdp": 50 + n} for n in range(6)]


def built(folder, rows, **settings):
    return shop(folder, {"regional_backtest_years": 0} | settings, regional=rows)


def history(models):
    return models.query("from {fct_regional_history}").to_arrow_table()


def test_a_forecast_made_on_time_is_scored_and_a_backtest_is_not(tmp_path):
    on_time = history(built(tmp_path, ROWS[:5]))
    backtests = [history(built(tmp_path, ROWS, as_of=f"{year}-12-31")) for year in (2018, 2019)]
    today = built(tmp_path, ROWS)
    today.given("fct_regional_history", pa.concat_tables([on_time, *backtests]))
    today.given("rpt_build_info", "select data_folder from raw_settings")
    first = on_time.to_pylist()[0]
    assert today.rows(
        "select forecast_id, origin_year, year, error from {fct_regional_outcomes}"
    ) == [(first["forecast_id"], 2019, 2020, pytest.approx(first["demand"] / 161.051 - 1))]


def test_only_a_different_forecast_gets_a_new_id(tmp_path):
    first, again, other = (
        history(built(tmp_path, rows))["forecast_id"][0] for rows in (ROWS, ROWS[::-1], ROWS[:5])
    )
    assert first == again != other

"""`demandhouse.forecast`, on DataFrames."""

from datetime import date

import duckdb
import numpy as np
import pandas as pd
import pytest

import demandhouse
from demandhouse.errors import UserError
from demandhouse.frames import Forecasts

QUICK = {"backtest_origins": 0, "horizon_days": 0, "threads": 1}


@pytest.fixture(scope="module")
def sales():
    rows = pd.MultiIndex.from_product(
        [pd.date_range("2024-01-01", "2024-03-31"), ["007", "B"]], names=["date", "skc"]
    ).to_frame(index=False)
    return rows.assign(units=np.where(rows.skc == "B", 20, 10))


def test_it_takes_other_tables_and_settings_by_name(sales):
    products = pd.DataFrame({"skc": ["007", "B"], "subcategory": ["hats", None]})
    promotions = pd.DataFrame(
        {
            "skc": ["B"],
            "start_date": [date(2024, 4, 8)],
            "end_date": ["2024-04-14"],
            "discount": 0.2,
        }
    )
    made = demandhouse.forecast(
        sales, products=products, promotions=promotions, horizon_weeks=2, **QUICK
    )
    assert isinstance(made, Forecasts)
    weeks = made["skc_weekly"]
    assert weeks.skc.tolist() == ["007", "007", "B", "B"]
    assert weeks.subcategory.tolist() == ["hats", "hats", "unknown", "unknown"]
    assert weeks.units.tolist() == pytest.approx([70, 70, 140, 140 * 0.8**-1.5], rel=0.02)
    assert made["skc_daily"].empty
    assert "total_monthly" in made and "gm11_monthly" not in made


def test_an_index_mixed_cells_and_the_order_of_rows_change_nothing(sales):
    plain = demandhouse.forecast(sales, **QUICK)["skc_weekly"]
    mixed = sales.assign(units=[str(n) if i % 2 else n for i, n in enumerate(sales.units)])
    mixed["date"] = mixed.date.dt.to_period("D")
    mixed = mixed.sample(frac=1, random_state=0).set_index(["date", "skc"])
    pd.testing.assert_frame_equal(demandhouse.forecast(mixed, **QUICK)["skc_weekly"], plain)


@pytest.mark.parametrize(
    ("change", "more", "message"),
    [
        (lambda rows: rows.drop(columns="units"), {}, "units"),
        (lambda rows: rows.assign(units="many"), {}, "many"),
        (lambda rows: rows.units, {}, "sales must be a pandas DataFrame, not a Series"),
        (lambda rows: pd.concat([rows, rows.units], axis=1), {}, "two columns named units"),
        (lambda rows: rows, {"product": pd.DataFrame()}, "product is no table.*products"),
        (lambda rows: rows, {"horizon_week": 3}, "horizon_weeks"),
        (lambda _: ".", {"products": pd.DataFrame()}, "Put products in the folder"),
    ],
)
def test_bad_input_names_its_cause(sales, change, more, message):
    with pytest.raises(UserError, match=message):
        demandhouse.forecast(change(sales), **QUICK, **more)


def test_it_gives_a_build_s_figures_and_columns(demo_build):
    with duckdb.connect(demo_build.warehouse, read_only=True) as warehouse:
        [(folder,)] = warehouse.sql("select data_folder from marts.rpt_build_info").fetchall()
        made = demandhouse.forecast(folder, threads=1)
        assert len(made) == 11
        for level, rows in made.items():
            built = warehouse.sql(f"from marts.fct_forecast_{level}").df()
            pd.testing.assert_frame_equal(rows, built, check_dtype=False)

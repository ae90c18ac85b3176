"""A build that reuses fits gives what one from nothing gives, and fits no more than it must."""

import duckdb
import numpy as np
import pytest

from demandhouse.computing import cache
from demandhouse.warehouse import session
from support.models import Models
from support.quotes import planted_quotes
from support.shops import days, shop

SETTINGS = {"backtest_origins": 2, "shard_series": 4}
BACKTESTS, LIVE = ["2024-02-04", "2024-03-03"], "2024-03-31"
FITS = ["candidates", "weights", "combination", "responses", "shocks"]
MARTS = ["fct_model_forecasts", "fct_forecast_skc_weekly"]
_RANDOM = np.random.default_rng(0)
SALES = [
    {"date": day, "store": store, "skc": skc, "units": _RANDOM.poisson(20), "revenue": 100}
    for day in days("2023-09-04", "2024-03-25", step=7)
    for store in "NS"
    for skc in "ABC"
]
PRODUCTS = [{"skc": skc, "subcategory": "hats", "tag_price": 9} for skc in "ABC"]
JANUARY = {"start_date": "2024-01-08", "end_date": "2024-01-14"}


def results(models):
    return {
        name: models.rows(f"from {{{name}}} order by all")
        for name in [*(f"fit_{fit}" for fit in FITS), *MARTS]
    }


def build(folder, work_folder, settings=None, **tables):
    settings = SETTINGS | {"work_folder": work_folder} | (settings or {})
    return results(shop(folder, settings, **{"sales": SALES, "products": PRODUCTS} | tables))


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    work_folder = tmp_path_factory.mktemp("work")
    return work_folder, build(tmp_path_factory.mktemp("data"), work_folder)


@pytest.fixture
def rebuild(first, copy_of, tmp_path):
    work_folder = copy_of(first[0])

    def again(*settings, **tables):
        return build(tmp_path / "data", work_folder, *settings, **tables)

    again.entries = sorted(work_folder.glob("*/cache/*/*.parquet"))
    return again


def origins(work):
    return sorted(set(work["fitted"]))


def corrected(day):
    return [
        row | {"units": 99} if (str(row["date"]), row["skc"]) == (day, "A") else row
        for row in SALES
    ]


@pytest.mark.parametrize(
    ("settings", "tables", "refitted"),
    [
        ({}, {"sales_more": [row | {"date": "2024-04-01"} for row in SALES[:6]]}, ["2024-04-07"]),
        ({}, {"sales": corrected("2024-02-12")}, [BACKTESTS[1], LIVE]),
        ({}, {"sales": corrected("2023-10-02")}, [*BACKTESTS, LIVE]),
        ({"gm11_months": 5}, {}, [*BACKTESTS, LIVE]),
        ({"horizon_weeks": 20}, {}, [*BACKTESTS, LIVE]),
        ({"holiday_country": "GB"}, {}, [*BACKTESTS, LIVE]),
        ({}, {"promotions": [{"skc": "A", "discount": 0.3} | JANUARY]}, [*BACKTESTS, LIVE]),
        ({}, {"products": [row | {"tag_price": 12} for row in PRODUCTS]}, [*BACKTESTS, LIVE]),
        ({}, {"events": [{"name": "closed", "store": "N"} | JANUARY]}, [*BACKTESTS, LIVE]),
    ],
    ids=[
        *("a new week", "a recent correction", "an old correction", "a model's setting"),
        *("the horizon", "the calendar", "a promotion", "a product", "a closure"),
    ],
)
def test_a_change_refits_the_origins_that_see_it(
    first, rebuild, work, tmp_path, settings, tables, refitted
):
    reusing = rebuild(settings, **tables)
    assert origins(work) == refitted
    assert reusing != first[1]
    assert reusing == build(tmp_path / "data", None, settings, **tables)


def test_an_adjustment_or_a_setting_that_no_model_sees_refits_nothing(first, rebuild, work):
    doubling = {"start_date": "2024-04-08", "end_date": "2024-04-14", "action": "multiply"}
    adjusted = rebuild({"service_level": 0.8}, adjustments=[doubling | {"value": 2}])
    assert work["tasks"] == []
    assert [name for name in adjusted if adjusted[name] != first[1][name]] == [MARTS[1]]


def test_sales_that_move_between_two_long_codes_change_every_digest(tmp_path):
    codes = ["store 12|00000177", "store 19|00000127"]  # DuckDB gives them one hash.

    def digests(first, second):
        sales = [
            {"date": day, "skc": skc, "units": units}
            for day in days("2023-09-04", "2024-03-25", step=7)
            for skc, units in [(first, 1), (second, 9)]
        ]
        models = shop(tmp_path, SETTINGS, sales=sales)
        rows = models.rows("select digest from {int_origin_digests} where by_skc")
        return {*rows, repr(session._contents(models.query("select skc, units from {fct_sales}")))}

    before, after = digests(*codes), digests(*reversed(codes))
    assert len(before) > 1
    assert not before & after


def test_a_table_s_digest_follows_its_rows_and_not_their_order():
    def digest(rows):
        return repr(session._contents(duckdb.sql(f"from (values {rows})")))

    tables = [
        "('a', 1, 2), ('a', 3, 4)",
        "('a', 1, 4), ('a', 3, 2)",
        "('a', 2, 1), ('a', 4, 3)",
        "('a', 1, 2), ('a', 3, null)",
        "('a', 1, 2), (null, 3, 4)",
        "('a', 1, 2), ('a', 3, 4), ('a', 3, 4)",
        "(1, 2), (3, 4)",
        "(1, 4), (3, 2)",
    ]
    assert len(set(map(digest, tables))) == len(tables)
    assert digest("('a', 3, 4), ('a', 1, 2)") == digest(tables[0])


def test_a_damaged_cache_is_made_good(first, rebuild, work):
    for number, path in enumerate(rebuild.entries):
        whole = path.read_bytes()
        middle = len(whole) // 2
        path.write_bytes(
            [
                whole[:middle],
                whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :],
                rebuild.entries[-1].read_bytes(),  # Sound, but another's.
                whole,
            ][number % 4]
        )
        if number % 7 == 0:
            path.unlink()
            path.parent.rmdir()
            path.parent.write_text("not a folder")
    assert rebuild() == first[1]
    assert work["tasks"]
    work["tasks"].clear()
    assert rebuild() == first[1]
    assert work["tasks"] == []


def test_new_code_reuses_nothing(rebuild, work, monkeypatch):
    monkeypatch.setattr(cache, "_code", lambda: "of the next release")
    rebuild()
    assert origins(work) == [*BACKTESTS, LIVE]
    assert sorted(work["parsed"]) == ["products.csv", "sales.csv"]


def test_quotes_and_regions_are_fitted_again_only_when_their_own_files_change(tmp_path, work):
    regional = [{"year": 2015 + n, "demand": 100 * 1.1**n, "gdp": 50 + n} for n in range(6)]

    def analysed(work_folder=tmp_path, **tables):
        shop(tmp_path / "data", **tables)
        models = Models(tmp_path / "data", work_folder)
        work["tasks"].clear()
        marts = ["fct_quote_predictions", "fct_quote_prices", "fct_forecast_regional"]
        return [models.rows(f"from {{{name}}} order by all") for name in marts]

    before = analysed(quotes=planted_quotes(60), regional=regional)
    assert analysed(sales=SALES) == before
    assert work["tasks"] == []
    after = analysed(regional=[*regional[:-1], regional[-1] | {"demand": 500}])
    assert work["tasks"] == ["Regions"]
    assert before != after == analysed(None)
    after = analysed(quotes=planted_quotes(60, seed=1))
    assert "Scoring quotes" in work["tasks"]
    assert after == analysed(None)

"""Promotions, prices and events, from their files to the published forecast."""

from dataclasses import replace
from datetime import date, timedelta

import duckdb
import pytest

from demandhouse.fitting import registry
from support.models import Models
from support.shops import days, during, selling, shop

START, END = "2023-07-10", "2024-06-30"
QUICK = {"backtest_origins": 0}
FLYERS = [(day, day + timedelta(6)) for day in days("2023-08-07", "2024-07-08", 28)]
IN_FLYER = during(*(f"{first} {last}" for first, last in FLYERS))
CHEAP = during("2023-10-02 2023-12-03", "2024-02-05 2024-04-07")
FAIRS = days("2023-08-19", "2024-07-20", 21)


@pytest.fixture(scope="module")
def planned(tmp_path_factory):
    """Each SKC sells 10 a day in each store, but for what is planned for it."""
    rates = {
        "flyer": lambda day: 30 if IN_FLYER(day) else 10,
        "unmoved": 10,
        "cut": lambda day: 15 if CHEAP(day) else 10,
        "fair": lambda day: 45 if day in FAIRS else 10,
        "counter": 10,
    }
    sales = [
        row | {"subcategory": skc, "unit_price": 8 if row["units"] == 15 else 10}
        for skc, rate in rates.items()
        for store in ("Hill", "Quay")
        for row in selling(skc, START, END, rate, store=store)
    ]
    return shop(
        tmp_path_factory.mktemp("planned"),
        QUICK,
        sales=sales,
        promotions=[
            {"start_date": first, "end_date": last, "skc": skc, "kind": "Flyer"}
            for first, last in FLYERS
            for skc in ("flyer", "unmoved")
        ],
        prices=[
            {"date": "2024-07-15", "skc": "cut", "price": 8, "store": "Hill"},
            {"date": "2024-07-15", "skc": "typo", "price": 8},
        ],
        events=[
            *({"name": "Fair", "start_date": day, "subcategory": "fair"} for day in FAIRS),
            {
                "name": "Closed",
                "start_date": "2024-08-12",
                "end_date": "2024-08-18",
                "store": "Quay",
            },
            {
                "name": "closed",
                "start_date": "2024-07-08",
                "end_date": "2024-07-14",
                "skc": "counter",
            },
            {"name": "closed", "start_date": "2024-06-26", "store": "Hill"},
            {"name": "closed", "start_date": "2024-07-02", "store": "Mall"},
        ],
    )


@pytest.mark.parametrize(
    ("series", "week", "units"),
    [
        ("Hill|flyer", "2024-07-08", 210),
        ("Hill|flyer", "2024-07-15", 70),
        ("Hill|unmoved", "2024-07-08", 70),
        ("Hill|cut", "2024-07-01", 70),
        ("Hill|cut", "2024-07-29", 105),
        ("Quay|cut", "2024-07-29", 70),
        ("Hill|fair", "2024-07-15", 105),
        ("Hill|fair", "2024-07-22", 70),
        ("Quay|fair", "2024-08-12", 0),
        ("Quay|fair", "2024-08-19", 70),
        ("Hill|counter", "2024-07-08", 0),
        ("Hill|counter", "2024-07-15", 70),
    ],
)
def test_the_forecast_follows_the_plan(planned, series, week, units):
    [forecast] = planned.rows(
        "select units, p50 from {fct_forecast_store_skc_weekly}"
        f" where store || '|' || skc = '{series}' and week_start = '{week}'"
    )
    assert forecast == pytest.approx((units, units), rel=0.08)


def test_each_lift_is_put_down_to_its_own_cause(planned):
    rows = planned.rows("""
        select series, [base_units, promotion_effect, price_effect, event_effect]
        from {rpt_forecast_drivers}
        where level = 'skc_weekly' and (series, day(period_start), month(period_start))
            in (('flyer', 8, 7), ('cut', 29, 7), ('fair', 15, 7))
    """)
    expected = {"flyer": [140, 280, 0, 0], "cut": [140, 0, 35, 0], "fair": [140, 0, 0, 70]}
    assert dict(rows) == {skc: pytest.approx(parts, abs=8) for skc, parts in expected.items()}


def test_codes_that_match_nothing_and_sales_on_closed_days_are_reported(planned):
    assert planned.rows("select finding, store, skc from {rpt_data_quality} order by all") == [
        ("sold_while_closed", "Hill", None),
        ("unmatched_code", "Mall", None),
        ("unmatched_code", None, "typo"),
    ]


def test_a_subcategory_has_its_skcs_promotions_by_their_share_of_its_units(tmp_path):
    sales = [*selling("A", "2024-06-03", END, 3), *selling("B", "2024-06-03", END, 1)]
    promotions = [{"start_date": "2024-07-01", "end_date": "2024-07-07", "skc": "A"}]
    assert shop(tmp_path, QUICK, sales=sales, promotions=promotions).rows(
        "select input, amount from {int_series_known_ahead}"
        " where level = 'subcategory_weekly' order by all"
    ) == [("promoted", 0.75), ("undiscounted", 0.75)]


def test_a_long_listed_refit_is_no_closure_for_good_and_no_finding(tmp_path):
    sales = [*selling("A", START, END, 9, store="Hill")]
    sales += selling("A", START, "2024-02-29", 9, store="Quay")
    refit = {"name": "闭店", "start_date": "2024-03-01", "end_date": "2024-07-14", "store": "Quay"}
    models = shop(tmp_path, QUICK, sales=sales, events=[refit])
    assert models.rows(
        "select min(first_day), max(last_day), reason, is_planned from {int_availability}"
        f" where origin = '{END}' group by all"
    ) == [(date(2024, 3, 1), date(2024, 7, 14), "closed", True)]


def test_every_model_s_quantiles_are_zero_in_a_closed_week(tmp_path):
    sales = [row for skc in range(60) for row in selling(skc, START, END, 9 + skc)]
    refit = {"name": "closed", "start_date": "2024-07-08", "end_date": "2024-07-14"}
    assert shop(tmp_path, QUICK, sales=sales, events=[refit]).rows("""
        select model, max(p90) from {fct_model_forecasts}
        where level = 'skc_weekly' and period_start = '2024-07-08' and p90 is not null
        group by model order by model
    """) == [("published", 0), ("quantile_net", 0)]


@pytest.mark.parametrize("model", ["naive", "seasonal_naive", "moving_average"])
def test_a_candidate_on_raw_demand_is_lifted_once_at_every_level(tmp_path, monkeypatch, model):
    """The last week was promoted. So are the fourth and eighth ahead, as they were last year."""
    favoured = [replace(e, prior=1000) if e.name == model else e for e in registry.CANDIDATES]
    monkeypatch.setattr(registry, "CANDIDATES", favoured)
    flyers = [(day, day + timedelta(6)) for day in days("2023-03-06", "2024-09-30", 28)]
    is_on = during(*(f"{first} {last}" for first, last in flyers))
    models = shop(
        tmp_path,
        QUICK,
        sales=selling("A", "2023-02-06", END, lambda day: 130 if is_on(day) else 100),
        promotions=[{"start_date": first, "end_date": last} for first, last in flyers],
    )
    for level in ("skc_weekly", "subcategory_weekly"):
        weeks = f"select list(units order by horizon) from %s where level = '{level}'"
        assert models.value(weeks % "{fit_combination}")[:8] == pytest.approx(
            [700, 700, 700, 910] * 2, rel=0.02
        )
        yardstick = models.value(weeks % "{fit_candidates}" + " and model = 'naive'")
        assert set(yardstick) == {910}


def test_chinese_files_are_read_as_their_own_tables(tmp_path):
    files = {
        "促销活动.csv": "活动名称,开始日期,结束日期,促销类型\n春促,2024-03-01,2024-03-08,满减\n",
        "调价.csv": "生效日期,货号,门店,新售价\n2024-03-01,A,一店,¥39.90\n",
        "门店活动.csv": "活动名称,日期,门店\n店庆,2024-03-02,一店\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    models = Models(tmp_path)
    assert models.rows("select kind, discount, skc from {stg_promotions}") == [("满减", None, None)]
    assert models.rows("select store, price::double from {stg_prices}") == [("一店", 39.9)]
    assert models.rows("select event, end_date from {stg_events}") == [("店庆", date(2024, 3, 2))]


def test_bad_prices_and_events_stop_the_build_with_their_lines(tmp_path):
    models = shop(
        tmp_path,
        prices=[{"date": END, "skc": "A", "price": price} for price in (5, 6, 0)],
        events=[{"name": "fair", "start_date": END, "end_date": START}],
    )
    with pytest.raises(duckdb.Error) as refusal:
        models.ref("stg_prices")
    for fault in (
        "prices.csv, line 3: SKC A on 2024-06-30 has price 6 here and 5 in prices.csv, line 2",
        "prices.csv, line 4: the price is not above zero",
        "events.csv, line 2: the event ends before it starts",
    ):
        assert fault in str(refusal.value)

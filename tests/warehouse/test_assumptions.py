"""The closing lines name what a build assumed, where that changed a figure."""

import duckdb
import pytest

from demandhouse.warehouse.assumptions import assumptions
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.summary import closing_lines
from demandhouse.warehouse.working_tables import WorkingTables
from support.miniature import build_whole
from support.supply import planned

_READ = {
    "raw": ["raw_settings"],
    "staging": ["stg_holidays", "stg_stores"],
    "intermediate": [
        "fit_holiday_dates",
        "int_order_lines",
        "int_stock_places",
        "int_supply_routes",
    ],
    "marts": ["dim_store", "fct_sales", "rpt_supplier_lead_times"],
}
COUNTRY = {"holiday_country": "GB"}
TIMES = {"lead_time_days": 14, "transfer_days": 2}


def stock(*stores):
    return [{"store": store, "skc": skc, "on_hand": 20} for store in stores for skc in "AB"]


def assumed(folder, counts, settings, **tables):
    models = planned(folder, counts, settings, **tables)
    for schema, names in _READ.items():
        models.connection.execute(f"create schema {schema}")
        for name in names:
            models.connection.execute(f"create table {schema}.{name} as from {models.ref(name)}")
    findings = models.ref("int_supply_findings")
    models.connection.execute(f"create table marts.rpt_data_quality as from {findings}")
    return assumptions(models.connection)


@pytest.mark.parametrize(
    ("settings", "holiday", "expected"),
    [
        ({}, None, ["There are no holidays, as no country is given. Set holiday_country."]),
        (
            {},
            "春节",
            ["The calendar is China's, going by your holidays' names. Set holiday_country."],
        ),
        ({}, "Town fair", []),
        ({"holiday_country": "CN"}, "春节", []),
    ],
)
def test_a_country_is_assumed_unless_it_is_set_or_your_own_holidays_stand_alone(
    tmp_path, settings, holiday, expected
):
    tables = {"holidays": [{"name": holiday, "start_date": "2024-02-10"}]} if holiday else {}
    assert assumed(tmp_path, stock("Hill"), settings | TIMES, **tables) == expected


def test_a_lead_time_is_assumed_for_the_products_that_have_none(tmp_path):
    products = [{"skc": "A", "lead_time_days": 7}, {"skc": "B"}]
    assert assumed(tmp_path, stock("Hill", "Quay"), COUNTRY, products=products) == [
        "The lead time is 14 days for 1 SKU. "
        "Set lead_time_days, or add that column to the product file."
    ]


def test_a_lead_time_that_is_set_to_the_default_is_not_assumed(tmp_path):
    assert assumed(tmp_path, stock("Hill"), COUNTRY, config="settings: {lead_time_days: 14}") == []


def test_a_lead_time_is_not_mentioned_where_nothing_can_be_ordered(tmp_path):
    stale = [row | {"date": "2024-03-05"} for row in stock("Hill")]
    assert assumed(tmp_path, stale, COUNTRY) == []


def test_a_lead_time_that_receipts_have_measured_is_not_assumed(tmp_path):
    receipts = [
        {"order_id": day, "skc": "A", "units": 5, "order_date": f"2024-03-0{day}"}
        | dict.fromkeys(("due_date", "received_date"), f"2024-03-2{day}")
        for day in (1, 2, 3)
    ]
    assert assumed(tmp_path, stock("Hill"), COUNTRY, purchase_orders=receipts) == []


def test_a_warehouse_and_the_time_from_it_are_assumed(tmp_path):
    stores = [{"store": "Hill", "transfer_days": 1}]
    settings = COUNTRY | {"lead_time_days": 14}
    place, time = assumed(tmp_path, stock("Depot", "Hill", "Quay"), settings, stores=stores)
    assert place.startswith("Depot holds stock and has never sold")
    assert time.startswith("A transfer takes 2 days to reach Quay. Set transfer_days")


def test_stock_that_is_only_where_nothing_sells_is_assumed_to_be_a_warehouse_s(tmp_path):
    [line] = assumed(tmp_path, stock("Depot"), COUNTRY | TIMES, selling_in=["Hill", "Quay"])
    assert line.startswith("The stock at Depot, where nothing has sold, is a warehouse's")


@pytest.mark.parametrize("counted", [["Depot"], ["Depot", "Hill"]])
def test_a_lone_warehouse_that_is_listed_is_not_assumed(tmp_path, counted):
    tables = {"stores": [{"store": "Depot", "kind": "warehouse"}], "selling_in": ["Hill"]}
    assert assumed(tmp_path, stock(*counted), COUNTRY | TIMES, **tables) == []


def test_which_of_two_warehouses_supplies_a_store_is_assumed(tmp_path):
    stores = [{"store": name, "kind": "warehouse"} for name in ("Depot", "Annex")]
    stores += [{"store": "Hill", "supplied_by": "Annex"}]
    counts = stock("Depot", "Annex", "Hill", "Quay")
    [line] = assumed(tmp_path, counts, COUNTRY | TIMES, stores=stores)
    assert line.endswith(": Quay from Depot. Set supplied_by in the store file.")


def test_a_build_without_sales_assumes_nothing_and_offers_no_adjustments(tmp_path):
    (tmp_path / "data").mkdir()
    years = "".join(f"{2015 + year},{100 + 5 * year}\n" for year in range(8))
    (tmp_path / "data/regional.csv").write_text(f"year,demand\n{years}")

    output = build_whole(tmp_path, "data")

    assert "fct_forecast_regional" in output
    assert "Assumed" not in output
    assert "adjustments.xlsx" not in output
    assert not (tmp_path / "adjustments.xlsx").exists()

    with duckdb.connect(tmp_path / "warehouse.duckdb") as connection:
        WorkingTables(Warehouse(tmp_path / "warehouse.duckdb")).read_with(connection)
        connection.execute("delete from marts.fct_forecast_regional")
        assert "Forecast  Nothing: no sales were read." in closing_lines(connection)

"""What real builds of a shop with nothing but sales run, keep and publish."""

import json
import shutil
import sys

import duckdb
import pandas as pd
import pytest

from demandhouse.warehouse.folder_models import PUBLIC
from demandhouse.warehouse.in_memory import SOURCES
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.working_tables import WorkingTables
from support.builds import clean_environment, run
from support.shops import selling


def demandhouse(folder, *arguments, home):
    environment = clean_environment() | {"XDG_CACHE_HOME": str(home / "cache")}
    return run(
        sys.executable, "-m", "demandhouse", *arguments, folder=folder, environment=environment
    )


def work_folder(folder):
    return Warehouse(folder / "warehouse.duckdb").work_folder


def results_kept(folder):
    return {path: path.stat().st_ino for path in work_folder(folder).glob("*/cache/*/*.parquet")}


def rows(folder, query):
    with duckdb.connect(folder / "warehouse.duckdb", read_only=True) as connection:
        return connection.sql(query).fetchall()


def log(folder):
    return (work_folder(folder) / "logs/dbt.log").read_text("utf-8")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    # With a name that means something in SQL, and in a pattern.
    folder = tmp_path_factory.mktemp("shop") / "it's [new]"
    (folder / "data").mkdir(parents=True)
    sales = selling("A", "2024-01-01", "2024-03-25", lambda day: 10 + day.day % 3, step=7)
    pd.DataFrame(sales).to_csv(folder / "data/sales.csv", index=False)
    demandhouse(folder, "build", "data", home=folder)
    return folder


def test_the_warehouse_holds_every_mart_and_no_working_table(shop):
    tables = rows(shop, "select table_schema, table_name from information_schema.tables")
    assert sorted(name for schema, name in tables if schema == "marts") == PUBLIC
    others = sorted(name for schema, name in tables if schema != "marts")
    assert others == ["kept_relations", "raw_settings", "relations"]
    [private] = work_folder(shop).glob("user-*")
    assert private.stat().st_mode & 0o777 == 0o700


def test_every_working_table_can_be_read_from_its_file_alone(shop):
    tables = WorkingTables(Warehouse(shop / "warehouse.duckdb")).published
    with duckdb.connect(tables, read_only=True) as connection:
        names = "select table_schema || '.' || table_name from information_schema.tables"
        counts = {name: len(connection.table(name)) for (name,) in connection.sql(names).fetchall()}
    assert counts["staging.stg_sales"] == counts["raw.raw_sales"] == 13


def test_stages_without_data_do_not_run(shop):
    results = json.loads((work_folder(shop) / "target/run_results.json").read_bytes())["results"]
    messages = {result["unique_id"].split(".")[2]: result["message"] for result in results}
    stages = ("quotes", "regional", "holidays")
    models = {name for name, path in SOURCES.items() if path.parent.name in stages}
    needed = {"int_quotes", "int_regional", "int_observed_holidays"}
    ran = {name for name in models - needed if messages[name] != "no data"}
    assert ran == {"fct_quote_history", "fct_regional_history"}
    assert rows(shop, "select quote_id, win_probability from marts.fct_quotes") == []
    assert messages["stg_inventory_lines"] == messages["fct_promotions"] == "no data"
    uncommented = "from duckdb_columns() where schema_name = 'marts' and comment is null"
    assert rows(shop, uncommented) == []


def test_tests_without_data_are_skipped(shop):
    results = json.loads((work_folder(shop) / "target/run_results.json").read_bytes())["results"]
    statuses = {result["unique_id"].split(".")[2]: result["status"] for result in results}
    assert {status for name, status in statuses.items() if "grain_fit_quote" in name} == {"skipped"}
    assert statuses["grain_fct_quotes_quote_id"] == "skipped"
    assert statuses["grain_dim_skc_skc"] == "pass"


def test_a_copy_elsewhere_is_tested_without_its_working_tables_and_borrows_the_parse(
    shop, tmp_path
):
    shutil.copy(shop / "warehouse.duckdb", tmp_path)
    demandhouse(
        tmp_path, "build", "--select", "raw_settings", "--vars", "{review_days: 3}", home=shop
    )
    assert "full parse" in log(shop)
    assert "partial parsing" not in log(tmp_path)
    shutil.rmtree(tmp_path / ".demandhouse")
    output = demandhouse(tmp_path, "dbt", "test", home=shop)
    assert "no working tables here" in output
    assert "ERROR=0" in output
    assert "SKIP=0" not in output


def test_a_rebuild_reuses_everything_and_a_full_refresh_only_the_history(shop):
    history = "from marts.fct_forecast_archive order by all"
    before, kept = rows(shop, history), results_kept(shop)
    demandhouse(shop, "build", home=shop)
    assert results_kept(shop) == kept
    demandhouse(shop, "build", "--full-refresh", home=shop)
    refreshed = results_kept(shop)
    assert refreshed.keys() == kept.keys()
    assert not refreshed.items() & kept.items()
    assert rows(shop, history) == before
    assert list(work_folder(shop).glob("*/shards/*")) == []
    shutil.rmtree(next(work_folder(shop).glob("*/cache")))
    assert "no working tables here" in demandhouse(
        shop, "dbt", "test", "-s", "raw_files", home=shop
    )

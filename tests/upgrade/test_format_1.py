"""A warehouse that the first release wrote, built on by this one."""

import lzma
import sys
from pathlib import Path

import duckdb
import pytest
import yaml

from demandhouse.config.settings import Settings
from support.builds import run
from upgrade import old_shop

PUBLIC_COLUMNS = """
    select table_name, column_name, data_type from duckdb_columns() where schema_name = 'marts'
"""


def unpack(folder):
    packed = Path(__file__).with_name("format_1.duckdb.xz").read_bytes()
    (folder / "warehouse.duckdb").write_bytes(lzma.decompress(packed))
    return folder / "warehouse.duckdb"


def demandhouse(folder, *arguments):
    return run(sys.executable, "-m", "demandhouse", *arguments, folder=folder)


def rows(warehouse, query):
    with duckdb.connect(warehouse, read_only=True) as connection:
        return connection.sql(query).fetchall()


def default_settings(warehouse):
    query = "select * exclude (data_folder, is_demo, config) from raw.raw_settings"
    with duckdb.connect(warehouse, read_only=True) as connection:
        return connection.sql(query).to_arrow_table().to_pylist()[0]


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("old"))


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    """The same file, built with a further week of sales and every setting of that release."""
    warehouse = unpack(tmp_path_factory.mktemp("new"))
    data = warehouse.with_name("data")
    old_shop.write(data, "2024-03-31")
    (data / "demandhouse.yml").write_text(yaml.safe_dump({"settings": default_settings(warehouse)}))
    demandhouse(warehouse.parent, "build", "data")
    return warehouse


def test_both_old_forecasts_are_kept_whole_beside_the_new_one(old, new):
    columns = ", ".join(row[0] for row in rows(old, "describe marts.fct_forecast_history"))
    query = f"""
        select {columns} from marts.fct_forecast_history where as_of < '2024-03-31' order by all
    """
    assert rows(new, query) == rows(old, query) != []
    days = "select distinct as_of::varchar from marts.fct_forecast_history order by all"
    assert rows(new, days) == [(day,) for day in (*old_shop.BUILT_ON, "2024-03-31")]


def test_the_old_forecasts_are_scored(new):
    assert rows(
        new,
        """select as_of::varchar, count(*) from marts.fct_forecast_outcomes
        where level = 'store_skc_weekly' group by all order by all""",
    ) == list(zip(old_shop.BUILT_ON, (8, 4), strict=True))


def test_the_analyst_s_table_and_view_survive(old, new):
    assert rows(new, "from buyer_notes") == rows(old, "from buyer_notes")
    assert rows(new, "select skc, note from marts.next_week order by skc") == rows(
        old, "from buyer_notes order by skc"
    )


def test_every_public_column_keeps_its_name_and_type(old, new):
    assert set(rows(old, PUBLIC_COLUMNS)) - set(rows(new, PUBLIC_COLUMNS)) == set()


def test_no_public_table_that_had_rows_is_empty(old, new):
    def filled(warehouse):
        tables = sorted({table for table, *_ in rows(old, PUBLIC_COLUMNS)})
        return {table for table in tables if rows(warehouse, f"from marts.{table} limit 1")}

    assert filled(old) - filled(new) == set()


def test_every_setting_keeps_its_default(old):
    assert Settings.model_validate(default_settings(old)).model_dump() == Settings().model_dump()


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("init fresh", "fresh/example_sales.csv"),
        ("export", "export/order_sheet.xlsx"),
        ("export book.xlsx --mart dim_skc", "book.xlsx"),
        ("report --language zh", "report.html"),
    ],
)
def test_the_commands_that_write_files_still_do(new, command, output):
    (new.parent / output).unlink(missing_ok=True)
    demandhouse(new.parent, *command.split())
    assert (new.parent / output).stat().st_size


def test_check_and_plain_dbt_still_run(new):
    assert "Nothing here stops a build." in demandhouse(new.parent, "check")
    assert "PASS=" in demandhouse(new.parent, "dbt", "test", "--select", "fct_forecast_history")

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.reading.summary import summarise
from support.exports import exports

FILES = {
    "{{ 1 }} sales.csv": "Report\nDate;SKU;Qty;Buyer\n26/10/2019;A;1,5;Jane\nTotal;;1,5;\n",
    "stores.csv": "name\nx\n",
}


def test_the_summary_says_how_a_file_is_read(tmp_path):
    models = exports(tmp_path, FILES)
    models.ref("stg_file_findings")
    assert summarise(models.connection).splitlines() == [
        "stores.csv: not read (see below)",
        "",
        "{{ 1 }} sales.csv: sales",
        "  layout: utf-8, semicolons, header on line 2",
        "  columns: date <- Date, skc <- SKU, units <- Qty",
        "  not read: Buyer",
        "  dates: 2019-10-26 to 2019-10-26, day first, each row within one day",
        "  numbers: decimal comma",
        "  rows: 1 loaded, 1 skipped (total)",
    ]


def test_the_command_shows_good_files_beside_faults_and_publishes_nothing(tmp_path):
    exports(tmp_path / "data", FILES | {"商品.csv": "货号\nA\n"})
    warehouse = tmp_path / "w.duckdb"
    run = subprocess.run(
        [sys.executable, "-m", "demandhouse", "check", tmp_path / "data"],
        # The encoding that Windows gives to redirected output.
        env=os.environ | {"DEMANDHOUSE_WAREHOUSE": str(warehouse), "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 1
    assert "{{ 1 }} sales.csv: sales" in run.stdout
    assert "商品.csv: products" in run.stdout
    assert "stores.csv, line 1: no column for store" in run.stderr
    assert "Traceback" not in run.stderr
    assert not warehouse.exists()


def test_the_command_names_bad_sales_and_bad_quotes_at_once(tmp_path, monkeypatch):
    files = {"sales.csv": "date,skc,units\n2019-10-01,A,x\n", "quotes.csv": "id,outcome\n1,maybe\n"}
    exports(tmp_path / "data", files)
    monkeypatch.setenv("DEMANDHOUSE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("DEMANDHOUSE_WAREHOUSE", str(tmp_path / "w.duckdb"))
    result = CliRunner().invoke(main, ["check"])
    assert result.exit_code == 1
    assert "sales.csv, line 2: units 'x' is not a number" in result.output
    assert "quotes.csv, line 2: outcome 'maybe' is an unknown outcome" in result.output


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize("misnamed", ["data", "warehouse"])
def test_a_folder_named_in_another_encoding_is_refused(tmp_path, command, misnamed):
    folders = {"data": tmp_path, "warehouse": tmp_path}
    folders[misnamed] = tmp_path / os.fsdecode("数据".encode("gbk"))
    folders[misnamed].mkdir()
    warehouse = {"DEMANDHOUSE_WAREHOUSE": str(folders["warehouse"] / "w.duckdb")}
    result = CliRunner().invoke(main, [command, str(folders["data"])], env=warehouse)
    assert result.exit_code == 1
    assert result.output.startswith(f"Error: A name in the path {tmp_path}/????")

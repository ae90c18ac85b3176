from datetime import datetime

import duckdb
import openpyxl
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.export import excel

CODES = ["00123", "1E5", "=1+1", "{=A1}", "@x", "http://a.example", "<r><t>x</t></r>", "食用菌"]


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DEMANDHOUSE_WAREHOUSE", raising=False)
    with duckdb.connect("warehouse.duckdb") as connection:
        connection.execute("""
            create schema marts;
            create table marts.rpt_build_info as
                select 'demo' as data_folder, true as is_demo, 1 as format_version;
            create table marts.fct_forecast_subcategory_monthly as select
                date '2025-03-01' as month_start, 1.25::decimal(18, 6) as revenue, 2 as n,
                true as is_top, null::double as p10, ['a', 'b'] as names;
            create table marts.fct_forecast_subcategory_monthly_copy as select 1 as "=x";
            create table marts.codes (skc varchar);
            comment on table marts.codes is 'Awkward codes.';
            comment on column marts.codes.skc is 'A code.'
        """)
        connection.execute("insert into marts.codes select unnest(?)", [CODES])
    return lambda *arguments: CliRunner().invoke(main, ["export", *arguments])


def test_parquet_holds_every_mart_and_says_that_it_is_synthetic(export, tmp_path):
    assert "Wrote 4 marts" in (output := export().output)
    assert "synthetic" in output
    assert len(list(tmp_path.glob("export/*.parquet"))) == 4
    assert pq.read_table("export/codes.parquet")["skc"].to_pylist() == CODES
    description = pq.read_metadata("export/codes.parquet").metadata[b"description"].decode()
    assert "synthetic" in description
    assert description.endswith("Awkward codes.")


def test_only_a_folder_made_for_the_export_is_hidden_from_builds(export, tmp_path):
    (tmp_path / "data").mkdir()
    for folder in ("data", "it's new"):
        assert export(folder, "--mart", "codes").exit_code == 0
    assert [path.parent.name for path in tmp_path.glob("*/.demandhouse-ignore")] == ["it's new"]


def test_excel_keeps_text_as_text_and_other_values_in_their_types(export):
    assert export("marts.xlsx").exit_code == 0
    book = openpyxl.load_workbook("marts.xlsx")
    cells = book["codes"]["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(code, "s") for code in CODES]
    notice, *contents = list(book["Contents"].values)[1:]
    assert "synthetic" in notice[0]
    sheets = {mart: book[sheet] for mart, sheet, *_ in contents}
    [_, row] = sheets["fct_forecast_subcategory_monthly"].values
    assert row == (datetime(2025, 3, 1), 1.25, 2, True, None, "[a, b]")
    assert list(sheets["fct_forecast_subcategory_monthly_copy"].values) == [("=x",), (1,)]
    assert ("codes", "skc", "VARCHAR", "A code.") in book["Columns"].values


def test_a_mart_too_long_for_excel_is_left_out_and_named_not_cut_short(export, monkeypatch):
    monkeypatch.setattr(excel, "MAX_ROWS", len(CODES) - 1)
    assert "Left out codes" in export("marts.xlsx").output
    assert "codes" not in openpyxl.load_workbook("marts.xlsx").sheetnames


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--mart", "code"], "Did you mean 'codes'?"),
        (["marts.csv"], "or an .xlsx file"),
        (["warehouse.duckdb"], "or an .xlsx file"),
        (["warehouse.duckdb/marts.xlsx"], "warehouse.duckdb"),
    ],
)
def test_mistakes_get_a_message(export, arguments, message):
    result = export(*arguments)
    assert result.output.startswith("Error: ")
    assert message in result.output

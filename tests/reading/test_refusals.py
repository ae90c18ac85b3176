import gzip
import re
import zipfile
from datetime import date

import duckdb
import pytest

from demandhouse.config.table_options import FolderOptions
from demandhouse.reading import workbook
from demandhouse.reading.folder import survey_folder
from support.exports import accounts, exports, faults, xlsx

HEAD, ROW = "date,skc,units,customer\n", "2019-10-01,A,1,Jane Doe\n"
CELLS = [["date", "skc", "units"], ["2019-10-01", "A", 1]]
DAY = date(2019, 10, 1)
FAR_CELL = [*CELLS, *[[]] * 30_000, [None] * 4_000 + ["x"]]
CASES = {
    "sales_code.csv": (HEAD + "2019-10-01,6.90123E+12,1,x", "2: skc '6.90123E+12' is a code that"),
    "sales_code.xlsx": (xlsx(S=[CELLS[0], ["2019-10-01", 1234567890123456789, 1]]), "digits"),
    "sales_dated_code.xlsx": (xlsx(S=[CELLS[0], [DAY, DAY, 1]]), "turned into a date"),
    "sales_no_skc.csv": (HEAD + "2019-10-01,,1,Jane Doe", "2: skc is blank"),
    "sales_no_units.csv": (HEAD + "2019-10-01,Colgate Total,,x", "2: units is blank"),
    "sales_column.csv": ("Title\ndate,skc,Menge\n", "2: no column for units, which sales files"),
    "sales_seen.csv": ("date,skc,Menge\n", "Headers seen: 'date', 'skc', 'Menge'."),
    "store_sales.csv": ("date,store,skc,Menge\n", "no column for units"),
    "product_returns.csv": (HEAD + ROW, "it has the columns of sales"),
    "sales_headless.csv": (ROW * 2, "no header row"),
    "sales_rivals.csv": ("date,skc,qty,quantity\n", "both 'qty' and 'quantity' could be the units"),
    "sales_status.csv": ("date,skc,units,status\n2019-10-01,A,1,on hold", "unknown status"),
    "sales_long_row.csv": (HEAD + ROW * 2 + "2019-10-01,Doe, Jane,1,x\n", "4: the row has 5 cells"),
    "sales_short_row.csv": (HEAD + ROW + "2019-10-01,A", "3: the row has 2 cells"),
    "sales_shifted.csv": (HEAD + "2019-10-01,A,1,\n2019-10-01,A,1,020,\n", "3: the row has 5"),
    "sales_open_quote.csv": (HEAD + ROW + '2019-10-01,A,1,"x\n' + ROW * 2, "3: a quote mark"),
    "sales_two_quotes.csv": (HEAD + '2019-10-01,"A,1,x\n2019-10-01,B",1,x\n', "2: a quote mark"),
    "sales_long_line.csv": (HEAD + "x" * 1_000_001, "2: a line is longer than the limit"),
    "sales_late_long_line.csv": (HEAD + ROW * 300 + "x" * 9_000_000, "longer than the limit"),
    "sales_columns.csv": (HEAD[:-1] + ",x" * 5_000, "limit of 5,000 columns"),
    "sales_far_cell.xlsx": (xlsx(S=FAR_CELL), "a sheet spans more than the limit"),
    "sales_two_encodings.csv": (
        (HEAD + "2019-10-01,食用菌,1,x\n" + ROW * 5000).encode() + b"2019-10-01,\xca\xb3\xd3,1,x\n",
        "part of it is not utf-8",
    ),
    "sales_empty.csv": ("", "it is empty"),
    "sales_cut.csv.gz": (gzip.compress((HEAD + ROW * 99).encode())[:-12], "cut short"),
    "sales_web_page.xls": ("<html><table></table></html>", "not really a .xls file"),
    "sales_cut.parquet": (b"PAR1", "cut short"),
    "sales.zip": (b"PK", "Unpack it"),
    "sales_continued.xlsx": (xlsx(A=CELLS, B=CELLS[1:]), "no header row"),
    "customers.csv": ("name\nJane Doe\n", "it belongs to no table"),
    "holidays.csv": ("name,start,end\nX,2019-10-07,2019-10-01\n", "2: the holiday ends before"),
    "holidays_undated.csv": ("name,date\nNational Day,\n", "2: date is blank"),
    "promotions.csv": ("start,end,discount\n2019-10-01,2019-10-07,20\n", "0.2 or 20%"),
    "促销.csv": ("开始日期,结束日期,折扣\n2019-10-01,2019-10-07,0.8\n", "or the share paid"),
    "products.csv": (
        "skc,tag_price\nA,10\nB,1\nA,12.5\n",
        "4: SKC A has tag_price 12.5 here and 10 in products.csv, line 2.",
    ),
    "stores.csv": ("store,region\n1,North\n1,South\n", "3: store 1 has region South here"),
    "regional.csv": ("year,demand\n2019,1\n2019,2\n", "3: all in 2019 has demand 2 here"),
    "regional_driver.csv": ("year,demand,gdp\n2001,1,5\n2002,1,6\n2003,1,?\n", "4: gdp '?' is not"),
    "regional_errors.csv": ("year,demand,gdp\n1991,1,#REF!\n", "2: gdp '#REF!' is a spreadsheet"),
    "quotes.csv": ("id,outcome\n1,maybe\n", "2: outcome 'maybe' is an unknown outcome"),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    files = {name: content for name, (content, _) in CASES.items()}
    return exports(tmp_path_factory.mktemp("refused"), files, "sales: {overlap: add}")


@pytest.mark.parametrize("file", CASES)
def test_the_fault_is_named(models, file):
    [fault] = [fault for place, fault in faults(models).items() if place.split("/")[0] == file]
    assert CASES[file][1] in fault


def test_unmapped_cells_are_stored_nowhere(models):
    faults(models)
    for (table,) in models.connection.sql("show tables").fetchall():
        assert models.value(f"select count(*) from {table} t where t::varchar like '%Jane%'") == 0


BAD_ROWS = {"sales.csv": HEAD + ROW * 80 + "2019-10-01,A,many,Jane Doe\n" * 20}


def test_a_bad_row_stops_every_table_and_the_first_few_are_shown(tmp_path):
    with pytest.raises(duckdb.Error) as error:
        exports(tmp_path, BAD_ROWS, max_rejected_share=0.19).ref("stg_quotes")
    assert "sales.csv, line 82: units 'many' is not a number" in str(error.value)
    assert "and 17 more" in str(error.value)
    assert "max_rejected_share" in str(error.value)


@pytest.mark.parametrize("model", ["stg_quotes", "stg_promotions", "rpt_rejected_rows"])
def test_a_bad_quote_stops_the_quotes_the_forecasts_inputs_and_the_audit(tmp_path, model):
    models = exports(tmp_path, {"sales.csv": HEAD + ROW, "quotes.csv": CASES["quotes.csv"][0]})
    with pytest.raises(duckdb.Error, match=r"quotes\.csv, line 2: outcome 'maybe'"):
        models.ref(model)


def test_sales_are_staged_without_the_budget_the_quotes_or_the_regional_figures(tmp_path):
    models = exports(tmp_path, {"sales.csv": HEAD + ROW})
    models.ref("stg_sales")
    built = [name for (name,) in models.connection.sql("show tables").fetchall()]
    assert [name for name in built if re.search("budget|quote|regional", name)] == []


def test_a_stated_share_is_let_through(tmp_path):
    models = exports(tmp_path, BAD_ROWS, max_rejected_share=0.2)
    assert accounts(models) == {"sales.csv": (100, 80, 0, 20)}
    assert models.rows("select min(line), max(line) from {rpt_rejected_rows}") == [(82, 101)]


def test_a_question_is_never_let_through(tmp_path):
    files = {"sales.csv": CASES["sales_status.csv"][0]}
    assert "unknown status" in faults(exports(tmp_path, files, max_rejected_share=1))["sales.csv"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"files": ["quote.csv"]}, "matches no file. Did you mean 'quotes.csv'?"),
        ({"columns": {"sku": "Part"}}, "takes sku from 'Part', which is not a header here"),
        ({"features": ["Size"]}, "the feature 'Size' must name one column"),
        ({"features": ["outcome"]}, "is the outcome itself"),
        ({"encoding": "ascii"}, "part of it is not ascii"),
    ],
)
def test_options_that_fit_no_file_are_named(tmp_path, options, message):
    (tmp_path / "quotes.csv").write_text("id,outcome\n1,成交\n", "utf-8")
    assert message in survey_folder(tmp_path, FolderOptions(quotes=options))[-1].fault


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_WORKBOOK_BYTES", 100_000)
    with zipfile.ZipFile(tmp_path / "sales.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 100_001)
    assert "unpacks to more than" in survey_folder(tmp_path, FolderOptions())[0].fault

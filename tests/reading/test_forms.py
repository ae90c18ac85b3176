"""Every form of one small export gives the same rows. Each file is a store of its own."""

import gzip
import io
from datetime import date, datetime
from decimal import Decimal

import pyarrow as pa
import pytest
import xlsxwriter
import xlwt

from demandhouse.config.table_options import FolderOptions
from demandhouse.reading import non_data_rows
from demandhouse.reading.folder import survey_folder
from support.exports import accounts, exports, parquet, xlsx

FIRST, SECOND = date(2019, 10, 1), date(2019, 10, 26)
EXPECTED = [(FIRST, "00123", 2, Decimal("1020.50")), (SECOND, "12345", 1.5, Decimal("0.10"))]
HEAD = "date,store,skc,units,revenue\n"
ONE, TWO = "2019-10-01,@,00123,2,1020.50\n", "2019-10-26,@,12345,1.5,0.10\n"
CLEAN = HEAD + ONE + TWO
CHINESE = "销售日期,门店,商品编码,销量(千克),销售金额（元）\n" + ONE + TWO
TRADITIONAL = "銷售日期,門店,商品編碼,銷售數量,銷售金額\n" + ONE + TWO


def noted(text):
    return f"{HEAD[:-1]},note\n{ONE[:-1]},{text}\n{TWO[:-1]},\n"


TEXTS = {
    "clean": CLEAN,
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no_last_line_end": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";").replace("1020.50", "1.020,50").replace(".5;0.", ",5;0,"),
    "separator_line": "sep=,\n" + CLEAN,
    "titles": '"Sales, by day"\nExported: 2019-10-27\n\n' + CLEAN,
    "blank_rows": HEAD + "\n" + ONE + ",,,,\n  \n" + TWO + "\n",
    "padded_headers": " DATE , Store,SKC\t,Units Sold,Net Sales ($)\n" + ONE + TWO,
    "reordered": "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.split()),
    "chinese": CHINESE,
    "traditional": TRADITIONAL,
    "papers": "date_rcd,store,skc,s,real_cost\n" + ONE + TWO,
    "trailing_commas": HEAD + (ONE + TWO).replace("\n", ",\n"),
    "dropped_last_cell": noted("x").removesuffix(",\n"),
    "line_break_in_cell": noted('"1 High St,\nLeeds"'),
    "inch_mark": noted('12" pizza'),
    "spaces_after_commas": noted('"big; red"').replace(",", ", ").replace(";", ","),
    "exporters_marks": CLEAN.replace("00123", '="00123"').replace("12345", "`12345\t"),
    "float_code": CLEAN.replace("12345", "12345.0"),
    "money": CLEAN.replace("1020.50", '"¥1,020.50"').replace("0.10", "0.10元"),
    "repeated_header": HEAD + ONE + "\ufeff" + HEAD + TWO,
    "chinese_sums": HEAD + ONE + "2019-10-01,@,小计,2,1020.50\n" + TWO + "合 计,,,3.5,1020.60\n",
    "english_sums": HEAD + ONE + "2019-10-01 Total,,,2,1\n" + TWO + "Grand Total:,,,3.5,1\n",
    "total_over_stores": CLEAN + "2019-10-26,Total,12345,1.5,0.10\n",
    "pivot_subtotal": CLEAN + "2019-10-26,,12345 Total,1.5,0.10\n",
    "total_in_unread_column": noted("x") + ",,,3.5,1020.60,合计\n",
    "footer": CLEAN + "\n制表人：张三\n(2 rows affected)\nPrinted on 27 October\n",
    "quotes_'{{ 1 }}'": noted("x").replace("note", "{{ 1/0 }} '); --"),
}
ENCODED = {
    "gb18030": (CHINESE, "gb18030"),
    "gb18030_traditional": (TRADITIONAL, "gb18030"),
    "utf16": (CHINESE.replace(",", "\t"), "utf-16"),
    "utf16_without_mark": (CLEAN, "utf-16-le"),
    "windows_1252": (CLEAN.replace("1020.50", "€1020.50"), "cp1252"),
    "gb18030_late": (HEAD + "\n" * 120_000 + ONE + TWO + "合计,,,3.5,\n", "gb18030"),
}


def cells(store):
    header = HEAD.strip().split(",")
    return [header, [FIRST, store, "00123", 2, 1020.5], [SECOND, store, 12345, 1.5, 0.1]]


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    day_style = xlwt.easyxf(num_format_str="yyyy-mm-dd")
    for top, row in enumerate(rows):
        for left, cell in enumerate(row):
            sheet.write(top, left, cell, *([day_style] if isinstance(cell, date) else []))
    book.save(content := io.BytesIO())
    return content.getvalue()


FILES = {
    **{f"sales/{name}.csv": text.replace("@", name) for name, text in TEXTS.items()},
    **{
        f"销售_{name}.CSV": text.replace("@", name).encode(encoding)
        for name, (text, encoding) in ENCODED.items()
    },
    "sales.tsv.gz": gzip.compress(TEXTS["tabs"].replace("@", "gzip").encode()),
    "sales.txt": TEXTS["tabs"].replace("@", "txt").encode("utf-16"),
    "store_sales.csv": CLEAN.replace("@", "named for two tables"),
    "sales.xlsx": xlsx(Sheet1=cells("xlsx")),
    "sales.xls": xls(cells("xls")),
    "sales_offset.xlsx": xlsx(S=[["Report"], [], *([None, *row] for row in cells("offset"))]),
    "sales_merged.xlsx": xlsx(merge=["B2:B3"], S=cells("merged")),
    "sales_sheets.xlsx": xlsx(
        Notes=[["Exported by", "POS"]], A=cells("sheets")[:2], B=cells("sheets")[::2], Empty=[]
    ),
    "book.xlsx": xlsx(Sales=cells("book"), Products=[["skc", "小类"], [12345, "食用菌"]]),
    "sales.parquet": parquet(
        date=[datetime(2019, 10, 1), datetime(2019, 10, 26)],
        store=pa.array(["parquet"] * 2).dictionary_encode(),
        skc=["00123", "12345"],
        units=[2.0, 1.5],
        revenue=[Decimal("1020.500"), Decimal("0.100")],
        tags=[["a"], []],
    ),
}
NOT_TABLES = {
    "~$sales.xlsx": b"\x05owner",
    ".cache/sales.csv": "x",
    "README.txt": "x",
    "sales notes.txt": "Ask about October.",
    "export/.demandhouse-ignore": "",
    "export/fct_sales.parquet": b"x",
    "old/sales.csv": "x",
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    config = "{ignore: old, settings: {currency_rates: {EUR: 1, $: 1}}}"
    return exports(tmp_path_factory.mktemp("forms"), FILES | NOT_TABLES, config)


@pytest.mark.parametrize("file", FILES)
def test_a_form_reads_as_the_clean_file_does(models, file):
    rows = models.rows("select file, sale_date, skc, units, revenue from {stg_sales} order by all")
    assert [row[1:] for row in rows if row[0] == file] == EXPECTED


def test_every_row_is_counted(models):
    counted = accounts(models)
    assert set(counted) == set(FILES)
    assert counted["sales/titles.csv"] == (2, 2, 0, 0)
    assert counted["sales/blank_rows.csv"] == (6, 2, 4, 0)
    assert counted["sales/chinese_sums.csv"] == (4, 2, 2, 0)
    assert counted["book.xlsx"] == (3, 3, 0, 0)


@pytest.mark.parametrize(
    ("file", "lines"),
    [
        ("sales/titles.csv", [5, 6]),
        ("sales/blank_rows.csv", [3, 6]),
        ("sales/line_break_in_cell.csv", [2, 3]),
        ("sales_offset.xlsx", [4, 5]),
        ("sales.parquet", [2, 3]),
    ],
)
def test_lines_are_numbered_as_a_spreadsheet_would(models, file, lines):
    query = f"select list(line order by line) from {{stg_sales}} where file = '{file}'"
    assert models.value(query) == lines


def test_a_numeric_cell_joins_the_same_code_as_text(models):
    query = "select distinct p.subcategory from {stg_sales} join {stg_products} p using (skc)"
    assert models.value(query) == "食用菌"


def test_the_accounting_test_notices_a_lost_row(tmp_path):
    models = exports(tmp_path, {"sales.csv": CLEAN})
    models.connection.execute(f"delete from {models.editable('stg_sales')} where line = 2")
    assert len(models.rows("from {every_row_is_accounted_for}")) == 1


def test_lines_stay_true_across_blocks_with_uneven_rows(tmp_path):
    padding = "x" * 500
    rows = (f"2019-10-01,A,{n}" + ("" if n % 7 == 0 else f",{padding}") for n in range(2, 20_000))
    models = exports(tmp_path, {"sales.csv": "date,skc,units,note\n" + "\n".join(rows)})
    query = "select count(*), bool_and(line = units::int) from {raw_sales}"
    assert models.rows(query) == [(19_998, True)]


def test_the_folder_can_say_how_it_is_written(tmp_path):
    text = "Tag;Ware;Menge;status\n01.02.2019;連衣裙;1.020;x\n"
    config = """
        sales:
          files: Umsatz*
          columns: {date: Tag, skc: Ware, units: Menge, status: null}
          encoding: big5
          date_format: DD.MM.YYYY
          decimal_mark: ","
    """
    models = exports(tmp_path, {"umsatz[1].csv": text.encode("big5")}, config)
    rows = models.rows("select sale_date, skc, units from {stg_sales}")
    assert rows == [(date(2019, 2, 1), "連衣裙", 1020)]


def test_a_workbook_that_we_wrote_is_passed_over(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "forecasts.xlsx") as book:
        book.set_properties({"author": "Demandhouse"})
        book.add_worksheet("fct_sales").write_row(0, 0, ["sale_date", "skc", "units"])
    assert survey_folder(tmp_path, FolderOptions())[0].ignored == "written by Demandhouse"


def test_codes_that_look_like_non_data_rows_are_not_examined_one_by_one(tmp_path, monkeypatch):
    examined = []
    monkeypatch.setattr(non_data_rows._NonDataRows, "reason", lambda _, row: examined.append(row))
    rows = "2019-10-01,store 1,SKU-1,1\n2019-10-01,总店,SUMMER,1\nDate,Store,SKU,Units\n"
    exports(tmp_path, {"sales.csv": "date,store,sku,units\n" + rows}).ref("raw_sales")
    assert examined == [("Date", "Store", "SKU", "Units")]

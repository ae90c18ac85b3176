"""Error cells, formulas, hidden sheets and OpenDocument files."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlsxwriter
import xlwt

from support.exports import exports, faults, xlsx

DAY = date(2019, 10, 1)
HEAD = ["date", "store", "skc", "units", "revenue"]
ERROR = "is a spreadsheet error. Correct the cell."
UNSAVED = "'#UNCALCULATED!' is a formula with no saved value. Open the file in Excel"


def rewritten(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def zipped(parts):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def with_saved_values(store, *revenues):
    """A sale for each value that XlsxWriter saves for a formula. Its default is 0."""
    with xlsxwriter.Workbook(content := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEAD)
        for row, revenue in enumerate(revenues, 1):
            sheet.write_row(row, 0, ["2019-10-01", store, "A", 1])
            sheet.write_formula(row, 4, "=Z1", None, revenue)
    return content.getvalue()


def xls_with_error(error):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for top, row in enumerate([HEAD, ["2019-10-01", "xls", "A", 1]]):
        for left, cell in enumerate(row):
            sheet.write(top, left, cell)
    sheet.row(1).set_cell_error(4, error)
    book.save(content := io.BytesIO())
    return content.getvalue()


def ods_text(text, more=""):
    paragraph = f"<text:p>{text}</text:p>"
    return f'<table:table-cell office:value-type="string" {more}>{paragraph}</table:table-cell>'


def ods_error(text):
    more = 'table:formula="of:=Z1" office:string-value="" calcext:value-type="error"'
    return ods_text(text, more)


ODS_DAY = '<table:table-cell office:value-type="date" office:date-value="2019-10-01"/>'
ODS_ONE = '<table:table-cell office:value-type="float" office:value="1"/>'
ODS_EMPTY_STRING = '<table:table-cell table:formula="of:=Z1"><text:p/></table:table-cell>'


def ods(*sales):
    """Laid out as LibreOffice does: a sheet of notes, then sales with their header on line 3."""
    rows = [
        "".join(map(ods_text, HEAD)),
        *(ODS_DAY + store + ods_text("A") + ODS_ONE + revenue for store, revenue in sales),
    ]
    blank = (
        '<table:table-row table:number-rows-repeated="{}">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces} "
        'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">'
        '<office:body><office:spreadsheet><table:table table:name="Notes">'
        f"<table:table-row>{ods_text('From the till')}</table:table-row></table:table>"
        f'<table:table table:name="S">{blank.format(2)}'
        + "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
        + f"{blank.format(1_048_000)}</table:table>"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )


def with_hidden_sheets():
    book = openpyxl.Workbook()
    for state in ("visible", "hidden", "veryHidden"):
        sheet = book.create_sheet(state)
        sheet.append(HEAD)
        sheet.append([DAY, state, "A", 1, 5])
        sheet.sheet_state = state
    book.save(content := io.BytesIO())
    return content.getvalue()


# Each file's sales, of a unit of A on DAY, as their store and revenue.
READ = {
    "sales_unread.xlsx": (
        xlsx(S=[[*HEAD, "margin", "check"], [DAY, "unread", "A", 1, 5, "#DIV/0!", "=1+1"]]),
        [("unread", 5)],
    ),
    "sales_unread.csv": ("date,store,skc,units,margin\n2019-10-01,#1,A,1,#REF!", [("#1", None)]),
    "sales_no_match.xlsx": (xlsx(S=[HEAD, [DAY, "lookup", "A", 1, "#N/A"]]), [("lookup", None)]),
    "sales_no_match.csv": (",".join(HEAD) + "\n2019-10-01,csv,A,1,#N/A", [("csv", None)]),
    "sales_no_match.xls": (xls_with_error("#N/A!"), [("xls", None)]),
    "sales_total.xlsx": (
        xlsx(S=[HEAD, [DAY, "summed", "A", 1, 5], ["Total", None, None, "=D2", "=E2"]]),
        [("summed", 5)],
    ),
    "sales_saved.xlsx": (with_saved_values("saved", 0, 5), [("saved", 0), ("saved", 5)]),
    "sales_zero.xlsx": (
        rewritten(with_saved_values("zero", 0), b' fullCalcOnLoad="1"', b""),
        [("zero", 0)],
    ),
    "sales_empty_string.xlsx": (
        rewritten(with_saved_values("empty", "text"), b"<v>text</v>", b"<v></v>"),
        [("empty", None)],
    ),
    "sales_hidden.xlsx": (with_hidden_sheets(), [("hidden", 5), ("visible", 5)]),
    "sales.ods": (
        ods(
            (ods_text("ods", 'table:number-rows-spanned="2"'), ODS_ONE),
            ("<table:covered-table-cell/>", ods_error("#N/A")),
            (ods_text("007"), ODS_EMPTY_STRING),
        ),
        [("007", None), ("ods", 1), ("ods", None)],
    ),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    files = {name: content for name, (content, _) in READ.items()}
    return exports(tmp_path_factory.mktemp("workbooks"), files)


@pytest.mark.parametrize("file", READ)
def test_the_sales_are_read(models, file):
    query = "select file, sale_date, skc, units, store, revenue from {stg_sales} order by all"
    rows = [row[1:] for row in models.rows(query) if row[0] == file]
    assert rows == [(DAY, "A", 1, *sale) for sale in READ[file][1]]


# A column of each kind.
COLUMNS = {
    "subcategory": "#REF!",
    "name": "#NAME?",
    "tag_price": "#DIV/0!",
    "launch_date": "#VALUE!",
    "discontinued": "#NUM!",
    "year": "#NULL!",
}
REFUSED = {
    "sales_order.csv": (
        "date,skc,units,order_id\n2019-10-01,A,1,#1001\n2019-10-01,A,1,#REF!",
        f"3: order_id '#REF!' {ERROR}",
    ),
    "quotes.csv": ("id,outcome,Coverage\n1,won,#DIV/0!", f"2: Coverage '#DIV/0!' {ERROR}"),
    "sales.xls": (xls_with_error("#REF!"), f"2: revenue '#REF!' {ERROR}"),
    "sales.ods": (ods((ods_text("S"), ods_error("#DIV/0!"))), f"4: revenue '#DIV/0!' {ERROR}"),
    "sales_other.ods": (ods((ods_error("Err:502"), ODS_ONE)), f"4: store '#ERROR!' {ERROR}"),
    "sales_unsaved.ods": (
        ods((ods_text("S"), '<table:table-cell table:formula="of:=1+1"/>')),
        f"4: revenue {UNSAVED}",
    ),
    "sales_zeros.xlsx": (with_saved_values("S", 0, 0), f"2: revenue {UNSAVED}"),
    "sales_spill.xlsx": (
        rewritten(with_saved_values("S", "#REF!"), b"#REF!", b"#SPILL!"),
        f"2: revenue '#SPILL!' {ERROR}",
    ),
    "sales_last_row.xlsx": (
        xlsx(S=[HEAD, *[[DAY, "S", "A", 1, 5]] * 300, ["=A2", "=B2", "=C2", "=D2"]]),
        f"302: date {UNSAVED}",
    ),
    "sales_no_addresses.xlsx": (
        rewritten(xlsx(S=[HEAD, [DAY, "S", "A", 1, "=1+1"]]), b' r="E2"', b""),
        f"2: revenue {UNSAVED}",
    ),
    "sales_wide.xlsx": (
        xlsx(S=[["skc", DAY, date(2019, 10, 2), "=C1+1"], ["A", 1, 2, 3]]),
        "1: the heading '#UNCALCULATED!' is a spreadsheet error or a formula with no saved value",
    ),
    "sales_german.csv": (
        "date;store;skc;units\n2019-10-01;#BEZUG!;A;1",
        f"2: store '#BEZUG!' {ERROR}",
    ),
    "sales_damaged.xlsx": (
        rewritten(xlsx(S=[HEAD, [DAY, "S", "A", 1, "=1+1"]]), b"</f>", b""),
        "it is cut short",
    ),
}
for header, error in COLUMNS.items():
    message = f"2: {header} '{error}' {ERROR}"
    REFUSED |= {
        f"products_{header}.xlsx": (xlsx(S=[["skc", header], ["A", error]]), message),
        f"products_{header}.csv": (f"skc,{header}\nA,{error}\n", message),
        f"products_{header}_formula.xlsx": (
            xlsx(S=[["skc", header], ["A", "=Z1"]]),
            f"2: {header} {UNSAVED}",
        ),
    }


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    files = {name: content for name, (content, _) in REFUSED.items()}
    models = exports(tmp_path_factory.mktemp("errors"), files, "sales: {overlap: add}")
    return {place.split("/")[0]: fault for place, fault in faults(models).items()}


@pytest.mark.parametrize("file", REFUSED)
def test_the_line_cell_and_fix_are_named(refusals, file):
    assert refusals[file].startswith(REFUSED[file][1])

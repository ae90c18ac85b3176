"""Parquet as Spark, Hive and databases write it, and folders that hold a column in their names."""

import io
from datetime import date, datetime
from decimal import Decimal
from uuid import UUID

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support.exports import accounts, exports, faults, parquet

DAY = date(2019, 10, 1)
ID = UUID("f47ac10b-58cc-4372-a567-0e02b2c3d479")
IDS = pa.array([ID.bytes], pa.uuid())
TEN_PLACES = pa.decimal128(38, 10)


def sale(**columns):
    return parquet(**{"date": [DAY], "skc": ["A"], "units": [1]} | columns)


def int96(**columns):
    content = io.BytesIO()
    pq.write_table(
        pa.table(columns), content, use_deprecated_int96_timestamps=True, store_schema=False
    )
    return content.getvalue()


# Each file is one sale of a unit on DAY, with this store and SKC.
READ = {
    "sales/store=S1/part-0.parquet": (sale(), "S1", "A"),
    "sales/store=S2/part-0.snappy.parquet": (sale(), "S2", "A"),
    "sales/store=007/part-0.parquet": (sale(), "007", "A"),
    "sales/store=%E5%8C%97%20A%2FB+C/part-0.parquet": (sale(), "北 A/B+C", "A"),
    "sales/store=__HIVE_DEFAULT_PARTITION__/part-0.parquet": (sale(), "unknown", "A"),
    "sales/store=S3/date=2019-10-01/part-0.parquet": (parquet(skc=["A"], units=[1]), "S3", "A"),
    "sales/store=S4/part-0.parquet": (sale(Store=["S4"]), "S4", "A"),
    "sales/year=2019/month=10/day=1/part-0.parquet": (sale(store=["S5"]), "S5", "A"),
    "sales/store=C1/date=2019-10-01/part-0.csv": ("skc,units\nA,1\n", "C1", "A"),
    "sales/store=C2/part-0.csv": ("Report\n\ndate,skc,units\n2019-10-01,A,1\n\n,,\n", "C2", "A"),
    "sales/store=C3/part-0.csv": ("date,Store,skc,units\n2019-10-01,C3,A,1\n", "C3", "A"),
    "sales_binary.parquet": (sale(store=[b"B1"], skc=["衬衫".encode()]), "B1", "衬衫"),
    "sales_fixed.parquet": (sale(store=["B2"], skc=pa.array([b"007"], pa.binary(3))), "B2", "007"),
    "sales_coded.parquet": (sale(store=pa.array([b"B3"]).dictionary_encode()), "B3", "A"),
    "sales_uuid.parquet": (sale(store=["U1"], skc=IDS), "U1", str(ID)),
    "sales_unread.parquet": (sale(store=["U2"], row_key=IDS, photo=[b"\xff\xd8"]), "U2", "A"),
    "sales_half.parquet": (sale(store=["H"], units=pa.array([1.0], pa.float16())), "H", "A"),
    "sales_decimal.parquet": (
        sale(
            date=pa.array([Decimal(20191001)], TEN_PLACES),
            store=pa.array([Decimal(0)], TEN_PLACES),
            skc=pa.array([Decimal(12345678901234567800)], TEN_PLACES),
            units=pa.array([Decimal(1)], TEN_PLACES),
        ),
        "0",
        "12345678901234567800",
    ),
}
MARKERS = {
    "sales/_SUCCESS": b"",
    "sales/_common_metadata": b"PAR1",
    "sales/._SUCCESS.crc": b"crc",
    "sales/store=S1/.part-0.parquet.crc": b"crc",
    "sales/store=S1/part-0.parquet.crc": b"crc",
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    files = {name: content for name, (content, *_) in READ.items()}
    return exports(tmp_path_factory.mktemp("parquet"), files | MARKERS)


@pytest.mark.parametrize("file", READ)
def test_the_sale_is_read(models, file):
    rows = models.rows("select file, sale_date, units, store, skc from {stg_sales}")
    assert [row[1:] for row in rows if row[0] == file] == [(DAY, 1, *READ[file][1:])]


def test_marker_files_are_passed_over(models):
    assert set(accounts(models)) == set(READ)


def test_folders_above_the_data_folder_give_no_column(tmp_path):
    models = exports(tmp_path / "store=S1", {"sales.parquet": sale()})
    assert models.value("select store from {stg_sales}") == "all"


def test_decimals_keep_their_value(tmp_path):
    amounts = [Decimal(each) for each in ("0", "0.000001", "1.234", "100", "1020.5")]
    file = parquet(
        date=[DAY] * 5, skc=["A"] * 5, units=[1] * 5, revenue=pa.array(amounts, TEN_PLACES)
    )
    models = exports(tmp_path, {"sales.parquet": file})
    assert models.value("select list(revenue order by line) from {stg_sales}") == amounts


def test_int96_is_moved_to_the_business_zone(tmp_path):
    files = {
        "sales.parquet": int96(date=[datetime(2019, 9, 30, 17)], skc=["A"], units=[1]),
        "stores.parquet": int96(store=["S1"], close_date=[datetime(9999, 12, 31)]),
    }
    models = exports(tmp_path, files, time_zone="Asia/Shanghai")
    assert models.value("select sale_date from {stg_sales}") == DAY
    assert models.value("select close_date from {raw_lists}").startswith("9999-12-31")


def test_what_cannot_be_read_is_named(tmp_path):
    files = {
        "sales_int96.parquet": int96(date=[datetime(2019, 9, 30, 17)], skc=["A"], units=[1]),
        "sales_bytes.parquet": sale(store=[b"\xff\xd8"]),
        "sales_list.parquet": sale(store=[["S1"]]),
        "sales/store=S1/long.csv": "date,skc,units\n2019-10-01,Doe, Jane,1\n",
        "sales/store=S1/headless.csv": "2019-10-01,Jane Doe,1\n",
    }
    found = faults(exports(tmp_path, files))
    assert "is in UTC" in found["sales_int96.parquet"]
    assert "the column 'store' holds lists, records or bytes" in found["sales_bytes.parquet"]
    assert "the column 'store' holds lists, records or bytes" in found["sales_list.parquet"]
    assert "the row has 4 cells and the header has 3" in found["sales/store=S1/long.csv"]
    assert "no header row" in found["sales/store=S1/headless.csv"]


def test_the_parts_of_one_table_add_up_and_keep_their_own_dates(tmp_path):
    part = parquet(order_date=["2019-10-01"], skc=["A"], units=[2])
    files = {f"sales/date=2019-10-09/part-0000{number}.parquet": part for number in (0, 1)}
    query = "select sale_date::varchar, sum(units) from {stg_sales} group by all"
    assert exports(tmp_path, files).rows(query) == [("2019-10-01", 4)]

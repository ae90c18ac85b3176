import pytest

from support.exports import accounts
from support.models import Models
from support.real_data import real_folder


def test_online_retail():
    models = Models(real_folder("online-retail"))
    assert accounts(models) == {"sales.csv.gz": (541_909, 541_909, 0, 0)}
    # Of 5,660,981 positive units, two are at a negative price, and so are returns.
    assert models.value("select sum(units) from {stg_sales}") == 5_660_979
    query = "select units from {stg_sales} where units > 20000 and reversed_on = sale_date"
    assert sorted(models.rows(query)) == [(74_215,), (80_995,)]


def test_vegetables():
    models = Models(real_folder("vegetables"))
    assert models.value("select count(distinct skc) from {stg_sales}") == 246
    mushrooms = "select skc from {stg_products} where subcategory = '食用菌'"
    query = f"select count(distinct skc) from {{stg_sales}} where skc in ({mushrooms})"
    assert models.value(query) == 71


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("paper-all-skcs", "sale_info_2019.csv"),
        ("quotes-software", "quotes.csv"),
        ("freight-cities", "regional.csv"),
    ],
)
def test_other_folders_load_every_line_that_is_not_blank(name, file):
    lines = (real_folder(name) / file).read_bytes().splitlines()[1:]
    filled = sum(bool(line.strip(b", ")) for line in lines)
    assert accounts(Models(real_folder(name)))[file] == (len(lines), filled, len(lines) - filled, 0)

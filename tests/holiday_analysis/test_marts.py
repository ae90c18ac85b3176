from datetime import date

import pandas as pd
import pytest
from scipy import stats

from demandhouse.demo import write_demo
from demandhouse.demo.planted import HOLIDAY_FACTORS
from support.models import Models
from support.real_data import real_folder


@pytest.fixture(scope="module")
def paper():
    folder = real_folder("paper-bestsellers")
    files = [next(folder.glob(f"*{name}_info.csv")) for name in ("sale", "prod", "inv")]
    return Models(folder), *(pd.read_csv(file) for file in files)


@pytest.mark.parametrize(
    ("holiday", "start", "end"),
    [
        ("国庆节", "2018-10-01", "2018-10-07"),
        ("双十一", "2018-11-11", "2018-11-11"),
        ("双十二", "2018-12-12", "2018-12-12"),
        ("元旦", "2018-12-30", "2019-01-01"),
    ],
)
def test_the_papers_holidays_agree_with_scipy_on_the_raw_files(paper, holiday, start, end):
    models, sales, products, stock = paper
    day, first = pd.to_datetime(sales["date_rcd"]), pd.Timestamp(start)
    window = sales[day.between("2018-07-01", "2018-10-01")]
    top = window.groupby("skc")["real_cost"].sum().nlargest(50).index

    def total(column, since, until):
        sold = sales[day.between(since, until)].groupby("skc")[column].sum()
        return sold.reindex(top, fill_value=0)

    units = total("s", start, end)
    tag_price = products.groupby("skc")["tag_price"].first().reindex(top)
    price = total("real_cost", start, end) / units
    stock = stock.assign(day=pd.to_datetime(stock["date_rcd"])).sort_values("day")
    factors = {
        "tag_price": tag_price,
        "selling_price": price.round(9),
        "discount": (1 - price / tag_price).round(9),
        "inventory": stock[stock["day"] < first].groupby("skc")["ie"].last().reindex(top),
        "age_days": (first - day.groupby(sales["skc"]).min().reindex(top)).dt.days,
        "prior_units": total("s", first - pd.Timedelta(days=28), first - pd.Timedelta(days=1)),
    }
    found = models.frame("rpt_holiday_correlations").set_index(["factor", "method"])
    found = found[(found["holiday"] == holiday) & (found["holiday_start"] == first)]
    methods = {"pearson": stats.pearsonr, "spearman": stats.spearmanr, "kendall": stats.kendalltau}
    for factor, values in factors.items():
        known = values.notna()
        for method, correlate in methods.items():
            row = found.loc[factor, method]
            expected = (known.sum(), *correlate(values[known], units[known]))
            assert (row["n"], row["coefficient"], row["p_value"]) == pytest.approx(expected)
            assert row["adjusted_p_value"] >= row["p_value"]


def test_the_demos_planted_uplift_is_found(tmp_path):
    write_demo(tmp_path)
    found = Models(tmp_path).rows(
        "select holiday, 1 + avg(uplift) from {rpt_holiday_uplift} group by holiday"
    )
    assert dict(found) == pytest.approx(HOLIDAY_FACTORS, rel=0.1)


def test_overlapping_holidays_keep_their_days_and_cut_ones_are_left_out(tmp_path):
    days = pd.date_range("2024-03-01", "2024-03-31").strftime("%F")
    lines = [f"{day},A,{6 if day == '2024-03-11' else 2}" for day in days]
    lines += ["2024-03-01,Idle,1", "2024-03-20,Later,1"]
    (tmp_path / "sales.csv").write_text("\n".join(["date,skc,units", *lines]))
    (tmp_path / "holidays.csv").write_text(
        "name,start_date,end_date\nFair,2024-03-10,2024-03-12\nParade,2024-03-11,2024-03-11\n"
        "Early,2024-02-28,2024-03-02\nLate,2024-03-24,2024-03-26\n"
    )
    models = Models(tmp_path, as_of=date(2024, 3, 25))
    assert models.rows("select holiday, skc, units from {fct_holiday_skcs} order by all") == [
        ("Fair", "A", 10),
        ("Fair", "Idle", 0),
        ("Parade", "A", 6),
        ("Parade", "Idle", 0),
    ]
    assert models.value("select uplift from {rpt_holiday_uplift} where holiday = 'Parade'") == 2
    assert models.value("select count(coefficient) from {rpt_holiday_correlations}") == 0

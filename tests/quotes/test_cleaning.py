import duckdb
import numpy as np
import pytest

from support.models import Models
from support.quotes import planted_quotes, quote_models, with_even_chances


def from_files(folder, **files):
    for name, text in files.items():
        (folder / f"quotes_{name}.csv").write_text(text.replace(" ", "\n"))
    return Models(folder)


def outcomes(models):
    return dict(models.rows("select quote_id, won from {int_quotes}"))


def test_with_only_orders_a_blank_is_open_and_nothing_ordered_is_lost(tmp_path):
    models = from_files(tmp_path, all="id,ordered_units a,3 b,0 c, d,-2")
    assert outcomes(models) == {"a": True, "b": False, "c": None, "d": False}
    assert models.rows("select rule, quotes from {rpt_quote_cleaning}") == [
        ("negative_ordered_units", 1)
    ]


def test_with_both_columns_an_order_wins_and_a_blank_outcome_is_open(tmp_path):
    text = "id,outcome,ordered_units a,won,0 b,lost,2 c,,0 d,,5 e,lost, f,pending,0"
    models = from_files(tmp_path, all=text)
    assert outcomes(models) == {"a": True, "b": True, "c": None, "d": True, "e": False, "f": None}
    assert models.rows("select rule, quotes from {rpt_quote_cleaning}") == [
        ("ordered_but_not_marked_won", 1)
    ]


def test_each_file_is_judged_by_what_it_records(tmp_path):
    models = from_files(
        tmp_path,
        old="id,ordered_units a,1 b,0",
        closed="id,outcome,ordered_units c,lost,0",
        waiting="id,outcome,ordered_units d,,0",
    )
    assert outcomes(models) == {"a": True, "b": False, "c": False, "d": None}


def test_an_unknown_outcome_is_not_guessed(tmp_path):
    with pytest.raises(duckdb.Error, match="Haggling"):
        outcomes(from_files(tmp_path, all="id,outcome a,won b,Haggling"))


def test_noise_is_blanked_and_counted(tmp_path):
    text = "id,outcome,list_price,quoted_price,quoted_units "
    text += "a,won,10,9,-4 b,lost,10,-9,-1 c,won,0,9,1 d,won,10,900,1 e,won,10,8,1"
    models = from_files(tmp_path, all=text)
    assert models.rows("select quoted_units, discount from {int_quotes} order by quote_id") == [
        (None, 0.1),
        (None, None),
        (1, None),
        (1, None),
        (1, 0.2),
    ]
    assert dict(models.rows("select rule, quotes from {rpt_quote_cleaning}")) == {
        "negative_quoted_units": 2,
        "negative_quoted_price": 1,
        "zero_list_price": 1,
        "implausible_discount": 1,
    }


def test_lines_that_share_an_id_share_a_fold(tmp_path):
    models = from_files(tmp_path, all="id,outcome a,won a,lost a,won b,won c,lost")
    sizes = models.rows("select count(*) from {int_quote_folds} group by fold order by 1")
    assert sizes == [(1,), (1,), (3,)]


def test_features_are_typed_and_profiled(tmp_path):
    rows = planted_quotes(400).assign(size=np.arange(400.0) ** 2, channel="web", rep=None)
    rows.loc[0, "size"] = 1e9
    rows.loc[rows["outcome"] == "won", "rep"] = "closer"
    (tmp_path / "demandhouse.yml").write_text("quotes: {features: [size, channel, rep]}")
    models = with_even_chances(quote_models(tmp_path, rows))
    profile = models.frame("rpt_quote_features").set_index("feature")

    assert "features.channel" not in profile.index
    size = profile.loc["features.size", ["median", "mean", "standard_deviation", "outliers"]]
    assert list(size) == pytest.approx([*rows["size"].agg(["median", "mean", "std"]), 1])
    assert profile.loc["features.rep", "kind"] == "category"
    assert profile.loc["features.rep", "blanks"] == rows["rep"].isna().sum()
    warned = models.frame("rpt_quote_diagnostics").dropna().set_index("feature")["diagnostic"]
    assert warned.to_dict() == {"features.rep": "filled_after_closing"}

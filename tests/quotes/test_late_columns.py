"""What is written down only at closing must not reach the probability of an open quote."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from support.quotes import planted_quotes, quote_models, staged_models, with_even_chances

LEFT_OUT = "select feature from {rpt_quote_features} where is_left_out order by feature"


def by_category(rows):
    return np.where(rows["category"] == "pumps", 1.0, -1.0)


def open_chances(models, model="published"):
    chances = models.rows(f"""
        select category, avg(predictions.win_probability)
        from {{fct_quote_predictions}} as predictions join {{fct_quotes}} using (quote_id)
        where status = 'open' and model = '{model}' group by category
    """)
    return dict(chances)


TRUTH = pytest.approx({"pumps": expit(1), "valves": expit(-1)}, abs=0.08)


def with_features(folder, rows, *features, **settings):
    (folder / "demandhouse.yml").write_text(f"quotes: {{features: {list(features)}}}")
    return quote_models(folder, rows, **settings)


def test_a_column_filled_on_winning_is_left_out(tmp_path):
    rows = planted_quotes(800, by_category)
    rows["PO"] = rows["outcome"].map({"won": "signed"})
    models = with_features(tmp_path, rows, "PO")

    assert open_chances(models) == TRUTH
    assert models.value("select max(auc) from {rpt_quote_models}") < 0.8
    assert models.rows(LEFT_OUT) == [("features.PO",)]
    assert not models.frame("rpt_quote_segments")["description"].str.contains("PO").any()


def test_a_column_filled_on_every_closing_is_left_out_but_a_missing_price_is_not(tmp_path):
    rows = planted_quotes(200)
    rows["reason"] = rows["outcome"].map({"won": "service", "lost": "price"})
    rows.loc[rows["outcome"].isna(), "quoted_price"] = None
    models = with_even_chances(with_features(tmp_path, rows, "reason"))

    assert models.rows(LEFT_OUT) == [("features.reason",)]
    assert models.value(
        "select message from {rpt_quote_diagnostics} where diagnostic = 'filled_after_closing'"
    ).startswith("features.reason is filled on closed quotes and blank on open ones.")


@pytest.mark.parametrize("name", ["Contract", "features.contract"])
def test_a_setting_keeps_it(tmp_path, name):
    rows = planted_quotes(200)
    rows["Contract"] = rows["outcome"].map({"won": "yes"})
    models = with_even_chances(with_features(tmp_path, rows, "Contract", quote_keep_columns=[name]))

    assert models.rows("from {int_quote_left_out}") == []
    assert "filled_after_closing" not in set(models.frame("rpt_quote_diagnostics")["diagnostic"])


@pytest.mark.parametrize("is_dated", [False, True])
def test_open_quotes_are_not_marked_down_for_a_discount_recorded_on_winning(tmp_path, is_dated):
    rows = planted_quotes(1_000, by_category)
    discount = np.random.default_rng(1).uniform(0.05, 0.3, len(rows)) * (rows["outcome"] == "won")
    rows["quoted_price"] = (rows["list_price"] * (1 - discount)).round(2)
    if is_dated:
        rows["date"] = pd.date_range("2023-01-01", periods=len(rows))
    models = quote_models(tmp_path, rows)

    assert open_chances(models) == TRUTH
    assert open_chances(models, "cnn") == TRUTH
    assert models.rows(LEFT_OUT) == [("discount",), ("quoted_price",)]


def test_undated_open_quotes_take_the_model_with_the_lowest_out_of_fold_log_loss(tmp_path):
    models = staged_models(tmp_path, planted_quotes(300))
    scores = models.frame("rpt_quote_models").query("model != 'published'")

    assert list(scores.query("is_live")["model"]) == [scores["model"][scores["log_loss"].idxmin()]]
    assert models.frame("rpt_quote_rolling").empty

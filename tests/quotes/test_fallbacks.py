import pandas as pd
import pytest

from support.models import PROJECT, Models
from support.quotes import planted_quotes, quote_models, staged_models

MARTS = sorted(path.stem for path in (PROJECT / "models/quotes").glob("[fr][cp]t_*.sql"))


def live(models):
    return models.rows("""
        select distinct fallback, win_probability from {fct_quote_predictions}
        where won is null and model != 'always_won'
    """)


def test_without_quotes_every_mart_is_empty(tmp_path):
    (tmp_path / "sales.csv").write_text("date,skc,units\n2024-01-15,A,1\n")
    models = Models(tmp_path)
    assert {mart: len(models.frame(mart)) for mart in MARTS} == dict.fromkeys(MARTS, 0)


@pytest.mark.parametrize(
    ("outcomes", "fallback", "probability"),
    [
        ([], "no_closed_quotes", 1 / 2),
        (["won"] * 98, "one_class", 99 / 100),
        (["won", "lost", "lost"] * 6, "few_quotes", 7 / 20),
        (["won"] + ["lost"] * 97, "few_quotes", 2 / 100),
    ],
)
def test_too_little_to_learn_from_gives_the_win_rate(tmp_path, outcomes, fallback, probability):
    rows = planted_quotes(len(outcomes) + 2).assign(outcome=[*outcomes, None, None])
    models = staged_models(tmp_path, rows)
    assert live(models) == [(fallback, pytest.approx(probability))]
    assert {fallback, "few_prices"} <= set(models.frame("rpt_quote_diagnostics")["diagnostic"])
    prices = models.frame("fct_quote_prices")
    assert sorted(prices["recommended_price"]) == sorted(rows["quoted_price"][-2:])
    assert models.frame("rpt_quote_segments").empty


def test_outcomes_alone_give_the_win_rate_and_no_prices(tmp_path):
    rows = pd.DataFrame({"id": range(99), "outcome": ["won", "lost"] * 49 + [None]})
    models = quote_models(tmp_path, rows)
    assert live(models) == [("no_features", 0.5)]
    assert set(models.frame("rpt_quote_diagnostics")["diagnostic"]) == {"no_features", "no_price"}


def test_equally_frequent_accounts_are_told_apart_and_an_unseen_one_is_recorded(tmp_path):
    history = [("keen", "won")] * 90 + [("keen", "lost"), ("cool", "won")] * 10
    history += [("cool", "lost")] * 90 + [("keen", None), ("cool", None), ("new", None)]
    models = quote_models(tmp_path, pd.DataFrame(history, columns=["account", "outcome"]))
    rows = models.frame("fct_quotes").query("status == 'open'").set_index("account")
    assert rows["fallback"].dropna().to_dict() == {"new": "unseen_account"}
    assert rows["win_probability"].to_dict() == pytest.approx(
        {"keen": 0.9, "cool": 0.1, "new": 0.5}, abs=0.1
    )


def test_absurd_numbers_overflow_nothing(tmp_path):
    rows = planted_quotes(30).assign(quoted_units=9e11, size=[1e300, *range(29)])
    rows.loc[[0, 27], "list_price"] = 1e25
    rows.loc[28, ["list_price", "quoted_price"]] = 9e11
    (tmp_path / "demandhouse.yml").write_text("quotes: {features: [size]}")
    models = quote_models(tmp_path, rows)
    assert models.rows("select rule, quotes from {rpt_quote_cleaning}") == [("too_large", 2)]
    assert models.value("select count(expected_value) from {fct_quote_prices}") == 2
    assert models.frame("rpt_quote_features").set_index("feature").maximum["features.size"] == 28

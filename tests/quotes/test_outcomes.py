"""Predictions for open quotes are kept, and scored once the quotes close."""

import pandas as pd
import pytest

from support.quotes import planted_quotes, quote_models, staged_models, with_even_chances


def history(models):
    return with_even_chances(models).query("from {fct_quote_history}").to_arrow_table()


def outcomes(models, kept):
    models.given("fct_quote_history", kept)
    models.given("rpt_build_info", "select data_folder from raw_settings")
    return models.rows("select quote_id, win_probability, won, brier from {fct_quote_outcomes}")


def test_the_last_prediction_that_was_no_trial_is_scored(tmp_path):
    rows = planted_quotes(30)
    kept = history(staged_models(tmp_path, rows)).to_pandas()
    assert list(kept["quote_id"]) == ["Q27", "Q28", "Q29"]
    later = [
        kept.assign(
            built_at=kept["built_at"] + pd.Timedelta(days=days),
            win_probability=chance,
            trial_settings=trial,
        )
        for days, chance, trial in ((1, 0.8, None), (2, 0.1, "{}"))
    ]
    rows.loc[[27, 28], "outcome"] = ["won", "lost"]
    assert outcomes(staged_models(tmp_path, rows), pd.concat([kept, *later])) == [
        ("Q27", 0.8, True, pytest.approx(0.04)),
        ("Q28", 0.8, False, pytest.approx(0.64)),
    ]


def test_a_quote_without_an_id_is_found_on_another_line_unless_it_has_a_twin(tmp_path):
    def export(accounts, outcomes):
        return quote_models(tmp_path, pd.DataFrame({"account": accounts, "outcome": outcomes}))

    kept = history(export(["Old", "Acme", "Twin", "Twin"], ["won", "open", "open", "open"]))
    closed = export(["New", "Twin", "Twin", "Acme"], ["won", "won", "lost", "lost"])
    assert outcomes(closed, kept) == [("quotes.csv:5", 0.5, False, 0.25)]

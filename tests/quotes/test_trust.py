"""What must have no effect on a prediction."""

import numpy as np
import pandas as pd
import pytest

from demandhouse.demo import quotes as demo
from support.quotes import planted_quotes, quote_models

MONEY = ["list_price", "quoted_price"]


@pytest.fixture(scope="module")
def rows():
    rows = planted_quotes(400)
    return rows.assign(date=pd.date_range("2024-01-01", periods=len(rows)))


@pytest.fixture(scope="module")
def models(rows, tmp_path_factory):
    return quote_models(tmp_path_factory.mktemp("quotes"), rows)


def test_row_order_and_prices_in_fen_change_nothing(models, rows, tmp_path):
    in_fen = rows.assign(**(100 * rows[MONEY]).round()).sample(frac=1, random_state=1)
    other = quote_models(tmp_path, in_fen)
    for name in ("fct_quote_predictions", "rpt_quote_grid", "rpt_quote_models"):
        pd.testing.assert_frame_equal(other.frame(name), models.frame(name), check_exact=True)
    prices, fen = models.frame("fct_quote_prices"), other.frame("fct_quote_prices")
    assert set(prices["basis"]) == {"optimised"}
    np.testing.assert_allclose(fen["recommended_price"], 100 * prices["recommended_price"])


def test_no_fold_is_moved_by_the_outcomes_that_it_predicts(models, rows, tmp_path):
    """Reversing them must leave each probability, threshold and choice of model as it was."""
    reversed_ = quote_models(tmp_path, rows)
    folds = models.query("""
        select * replace (if(fold = 3, not won, won) as won)
        from {int_quote_folds}
    """)
    reversed_.given("int_quote_folds", folds.to_arrow_table())
    reversed_.given("rpt_quote_grid", models.frame("rpt_quote_grid"))
    scores = """
        select position, model, fitted_model, win_probability, predicted_won
        from {int_quote_scores} join {int_quote_folds} using (position)
        where test = 'out_of_fold' and fold = %d order by all
    """
    assert reversed_.rows(scores % 3) == models.rows(scores % 3)
    assert reversed_.rows(scores % 4) != models.rows(scores % 4)


def test_shuffled_outcomes_cannot_be_predicted_even_where_noise_marks_the_losses(tmp_path):
    rows = demo.quote_file(1_500)[["id", "RFQ", "ACCT", "RFQ_Qty", "Order_Qty"]].dropna()
    random = np.random.default_rng(0)
    rows["Order_Qty"] = random.permutation(rows["Order_Qty"].to_numpy())
    # Were these to take the median, 5, it would be a sign of losing.
    rows["RFQ_Qty"] = np.resize([1, 1, 5, 9, 9], len(rows))
    rows.loc[(rows["Order_Qty"] == 0) & (random.uniform(size=len(rows)) < 0.5), "RFQ_Qty"] *= -1
    models = quote_models(tmp_path, rows)
    models.given("rpt_quote_grid", "select 1 as features, 2 as components, true as is_chosen")
    areas = models.frame("rpt_quote_models")["auc"]
    assert areas.between(0.44, 0.56).all()

"""The whole pipeline on the demo's quotes, held against their planted truth and scikit-learn."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from demandhouse.demo import quotes as demo
from support.quotes import quote_models

MODELS = ["always_won", "ann", "base_rate", "boosting", "cnn", "gmm", "logistic", "published"]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return quote_models(tmp_path_factory.mktemp("demo"), demo.quote_file())


@pytest.fixture(scope="module")
def truth():
    rows = demo.quotes()
    return rows.assign(quote_id=rows["id"].astype(str))


def test_recommended_prices_earn_95_percent_of_the_true_best(models, truth):
    offers = truth.merge(models.frame("fct_quote_prices"))
    assert len(offers) == truth["Order_Qty"].isna().sum()
    best = demo.best_true_margin(offers)
    assert demo.true_margin(offers, offers["recommended_price"]).sum() >= 0.95 * best.sum()
    assert demo.true_margin(offers, offers["RFQ_Price"]).sum() < 0.85 * best.sum()


def test_published_probabilities_are_near_the_planted_ones(models, truth):
    rows = truth.merge(models.frame("fct_quotes"), on="quote_id")
    error = rows["win_probability"] - demo.true_win_probability(rows, rows["RFQ_Price"])
    assert error.abs().groupby(rows["status"] == "open").mean().max() < 0.11


def test_every_quote_has_a_probability_from_every_model(models, truth):
    counts = models.rows("""
        select model, count(win_probability), count(won) from {fct_quote_predictions}
        group by model order by model
    """)
    assert counts == [(model, len(truth), truth["Order_Qty"].count()) for model in MODELS]


def test_every_fitted_model_finds_the_planted_effects_in_both_tests(models):
    scores = models.frame("rpt_quote_models").query("model not in ('always_won', 'base_rate')")
    assert set(scores["test"]) == {"out_of_fold", "latest"}
    assert scores["auc"].min() > 0.75


@pytest.mark.parametrize("model", ["gmm", "published", "base_rate"])
def test_scores_match_scikit_learn(models, model):
    def table(name):
        return models.frame(name).query(f"model == '{model}' and test == 'out_of_fold'")

    rows = models.frame("fct_quote_predictions").query("model == @model and won.notna()")
    won, probability, called = rows["won"].astype(bool), rows["win_probability"], rows.predicted_won
    expected = {
        "auc": metrics.roc_auc_score(won, probability),
        "log_loss": metrics.log_loss(won, probability),
        "brier": metrics.brier_score_loss(won, probability),
        "precision": metrics.precision_score(won, called),
        "recall": metrics.recall_score(won, called),
        "f1": metrics.f1_score(won, called),
    }
    assert table("rpt_quote_models").iloc[0][list(expected)].to_dict() == pytest.approx(expected)

    bins = table("rpt_quote_calibration")[["win_rate", "mean_probability"]]
    np.testing.assert_allclose(
        bins.T, calibration_curve(won, probability, n_bins=10, strategy="uniform")
    )

    false, true, _ = metrics.roc_curve(won, probability, drop_intermediate=False)
    roc = table("rpt_quote_roc")
    points = set(zip(roc["false_positive_rate"], roc["true_positive_rate"], strict=True))
    assert {(0, 0), (1, 1)} <= points <= set(zip(false, true, strict=True))


def test_open_quotes_take_the_model_of_the_rolling_tests_and_are_hardly_shrunk(models):
    [chosen] = models.frame("rpt_quote_rolling").query("test == 'live'").itertuples()
    assert models.rows("select distinct model from {rpt_quote_models} where is_live") == [
        (chosen.model,)
    ]
    assert chosen.slope > 0.8
    assert chosen.shrinkage < 0.2


def test_folds_are_stratified_and_keep_requests_whole(models):
    rows = models.query("from {int_quote_folds} join {int_quotes} using (position, won)").df()
    assert rows.groupby("request_key")[["fold", "is_latest"]].nunique().max().max() == 1
    win_rates = rows.groupby("fold")["won"].mean()
    assert len(win_rates) == 10
    assert np.ptp(win_rates) < 0.05
    earlier = rows.dropna(subset="earlier_fold")
    assert earlier["quote_date"].max() < rows.query("is_latest").quote_date.min()


def test_segments_are_the_chosen_mixture_in_order_of_win_rate(models, truth):
    grid, segments = models.frame("rpt_quote_grid"), models.frame("rpt_quote_segments")
    [chosen] = grid[grid["is_chosen"]].itertuples()
    assert set(grid["components"]) == set(range(2, 11))
    assert chosen.auc == grid["auc"].max()
    assert models.frame("rpt_quote_features")["is_in_mixture"].sum() == chosen.features
    assert len(segments) == chosen.components
    assert segments["win_rate"].dropna().is_monotonic_decreasing
    assert models.value("select count(segment) from {fct_quotes}") == len(truth)


def test_the_mixture_s_own_table_ranks_open_quotes_as_its_calibrated_scores_do(models):
    rows = models.query("""
        select won, membership, mixture.win_probability as own, scores.win_probability as calibrated
        from {fct_quote_gmm} as mixture join {fct_quote_predictions} as scores using (quote_id)
        where model = 'gmm' and fallback is null order by own, calibrated
    """).df()
    assert rows["membership"].between(0.1, 1).all()
    assert rows["own"].isna().equals(rows["won"].notna())
    assert rows.dropna(subset="own")["calibrated"].is_monotonic_increasing


def test_curves_fall_with_price_through_the_published_probability(models):
    curves = models.frame("fct_quote_price_curves")
    assert curves.groupby("quote_id")["win_probability"].diff().max() < 0
    quoted = curves[curves["is_quoted"]].merge(models.frame("fct_quotes"), on="quote_id")
    np.testing.assert_allclose(quoted["win_probability_x"], quoted["win_probability_y"], atol=1e-5)


def test_the_surest_price_is_the_lowest_and_all_lie_within_the_discounts_seen(models):
    prices = models.frame("fct_quote_prices")
    assert prices["recommended_discount"].between(0, demo.LARGEST_DISCOUNT).all()
    assert (prices["highest_win_price"] <= prices["recommended_price"]).all()
    assert (prices["highest_win_probability"] >= prices["win_probability"]).all()


def test_the_chase_starts_with_the_largest_expected_revenue(models):
    chase = models.frame("fct_quotes").dropna(subset="chase_rank").sort_values("chase_rank")
    assert set(chase["status"]) == {"open"}
    assert chase["expected_revenue"].is_monotonic_decreasing

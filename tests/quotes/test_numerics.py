import numpy as np
import pytest
from scipy.special import expit
from sklearn.metrics import f1_score

from demandhouse.quotes.calibration import Calibration, best_f1_threshold
from demandhouse.quotes.encoding import ScaledFeatures, WinRateFeatures
from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.ranking import rank_features
from demandhouse.quotes.splits import backtest_splits


def quotes(won=None, **features):
    position = np.arange(len(next(iter(features.values()))))
    won = position % 3 == 0 if won is None else won
    is_earlier = position < 0.8 * len(position)
    arrays = {name: np.array(values) for name, values in features.items()}
    day, weight = position.astype(float), np.ones(len(position))
    earlier_fold = np.where(is_earlier, position % 10, -1)
    return Quotes(position, position % 10, won, day, day, earlier_fold, ~is_earlier, weight, arrays)


def test_categories_become_frequencies_and_numbers_are_scaled_by_training_alone():
    training = quotes(account=[1, 1, 1, 2, 2, 3], units=[10.0, 20, 30, 40, 50, np.nan])
    later = quotes(account=[1, 2, 3, 9], units=[20.0, np.nan, 500, 0])
    scaled = ScaledFeatures().fit(training).transform(later)
    np.testing.assert_array_equal(scaled.T, [[1, 0.5, 0, 0], [0.25, 0.5, 1, 0]])


def test_one_huge_deal_does_not_flatten_the_rest():
    training = quotes(price=[10.0, 20, 30, 40, 1e7])
    assert np.ptp(ScaledFeatures().fit(training).transform(training)[:4]) > 0.05


def test_a_quote_does_not_see_its_own_outcome_in_its_accounts_win_rate():
    assert np.allclose(WinRateFeatures().fit_transform(quotes(account=np.arange(100))), 0)


def test_features_that_the_others_predict_rank_last():
    first, second = np.random.default_rng(0).uniform(size=(2, 1_000))
    ranking = rank_features(quotes(a=first, copy=1 - first, constant=0 * first, free=second))
    assert next(iter(ranking)) == "free"
    assert ranking["free"] < 0.05
    assert min(ranking["a"], ranking["copy"], ranking["constant"]) > 0.99


def test_calibration_undoes_overconfidence():
    random = np.random.default_rng(0)
    true = random.normal(size=20_000)
    won, boastful = random.uniform(size=len(true)) < expit(true), 3 * true + 1
    calibrated = Calibration().fit(boastful, won).probability(boastful)
    np.testing.assert_allclose(calibrated, expit(true), atol=0.02)


def test_the_threshold_has_the_highest_f1_of_any():
    random = np.random.default_rng(0)
    scores = random.integers(20, size=300) / 20
    won = random.uniform(size=300) < scores
    best = max(f1_score(won, scores >= threshold) for threshold in np.unique(scores))
    assert f1_score(won, scores >= best_f1_threshold(scores, won)) == pytest.approx(best)


def test_a_sample_grows_until_it_holds_enough_of_a_rare_outcome():
    position = np.arange(10_000)
    assert quotes(position % 500 == 0, a=position).sample(200).won.sum() == 10
    assert len(quotes(a=position).sample(200)) == 200


def test_splits_never_share_a_quote_and_the_latest_learns_from_earlier_ones():
    *folds, latest = backtest_splits(quotes(a=np.arange(200.0)))
    for split in (*folds, latest):
        parts = [split.training.position, split.validation.position, split.scored.position]
        assert sorted(np.concatenate(parts)) == list(range(200))
    assert latest.scored.position.min() == 160
    assert len(latest.scored) == 40

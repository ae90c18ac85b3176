import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from demandhouse.config.settings import Settings
from demandhouse.fitting.candidates import fit_safely, predict_safely
from demandhouse.fitting.registry import CANDIDATES
from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.models.baselines import Naive
from demandhouse.forecasting.models.smoothing import Theta
from support.panels import make_panel
from support.shops import selling, shop

PANEL = make_panel([[2, 4], [10, 20]], horizon=2)


def test_a_model_that_raises_becomes_a_recorded_fallback():
    class Singular(Naive):
        def fit(self, sample):
            raise np.linalg.LinAlgError("singular")

    made = predict_safely(fit_safely(Singular(), PANEL), PANEL)
    assert made.units.tolist() == [[3, 3], [15, 15]]
    assert made.fallback.tolist() == ["failed: LinAlgError('singular')"] * 2


def test_only_the_series_that_overflowed_falls_back():
    class Wild(Naive):
        def predict(self, shard):
            return Forecast(np.array([[1, np.inf], [-1, 7]]))

    made = predict_safely(fit_safely(Wild(), PANEL), PANEL)
    assert made.units.tolist() == [[3, 3], [0, 7]]
    assert made.fallback.tolist() == ["failed: not finite", ""]


def test_the_global_models_run_on_the_level_that_the_others_add_up_from(tmp_path):
    sales = selling("A", "2024-01-01", "2024-03-31", store="first")
    sales += selling("A", "2024-03-04", "2024-03-31", store="second")
    assert shop(tmp_path, {"backtest_origins": 1}, sales=sales).rows("""
        select origin::varchar, level from {rpt_model_weights} where model = 'booster' order by all
    """) == [("2024-02-25", "skc_weekly"), ("2024-03-31", "store_skc_weekly")]


def test_a_forecaster_that_raises_is_a_finding(tmp_path, monkeypatch):
    monkeypatch.setattr(Theta, "predict", lambda *_: 1 / 0)
    sales = [{"date": f"2024-0{month}", "skc": "A", "units": 300} for month in (1, 2, 3)]
    found = shop(tmp_path, sales=sales).rows("select finding, detail from {rpt_data_quality}")
    assert [finding for finding, _ in found] == ["failed_forecaster"] * 2
    assert all("theta failed: ZeroDivisionError" in detail for _, detail in found)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=60)
@given(
    arrays(
        float,
        st.tuples(st.integers(1, 3), st.integers(1, 30)),
        elements=st.sampled_from([np.nan, 0, 0.001, 1, 7, 1e9]),
    ),
    st.sampled_from(["day", "week", "month"]),
    st.sampled_from([0, 0.5, 1]),
)
def test_no_history_however_odd_breaks_an_adjusted_model(demand, grain, discount):
    planned = np.zeros((len(demand), demand.shape[1] + 4))
    planned[:, ::3] = discount
    panel = make_panel(demand, 4, grain, planned_discount=planned)
    for candidate in (each for each in CANDIDATES if each.on_base_demand):
        made = predict_safely(fit_safely(candidate.forecaster(Settings()), panel), panel)
        assert set(made.fallback) <= {"", "too little history", "no complete period"}

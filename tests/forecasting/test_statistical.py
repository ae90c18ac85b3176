import numpy as np
import pandas as pd
import pytest

from demandhouse.forecasting.history import running_mean
from demandhouse.forecasting.models.baselines import MovingAverage, Naive, SeasonalNaive
from demandhouse.forecasting.models.intermittent import Adida, Tsb
from demandhouse.forecasting.models.smoothing import Ets, Theta
from support.panels import make_panel

RISING = [12, 15, 14, 18, 17, 21, 19, 24, 23, 22, 27, 29]


def forecast(model, demand, horizon=3, grain="week"):
    panel = make_panel(demand, horizon, grain)
    return model.fit(panel).predict(panel).units[0]


def test_ets_matches_statsmodels_damped_holt():
    # Holt(damped_trend=True) in statsmodels 0.15, with alpha 0.3, beta 0.1, phi 0.9 and our start.
    expected = [26.087922, 26.591757, 27.045209]
    assert forecast(Ets((0.3,), (0.1,)), RISING) == pytest.approx(expected)


def test_theta_matches_statsmodels():
    # ThetaModel(deseasonalize=False) in statsmodels 0.15, at the alpha that it chose.
    expected = [29.313359, 30.003918, 30.694478]
    assert forecast(Theta((0.815259,)), RISING) == pytest.approx(expected)


def test_tsb_matches_statsforecast():
    # TSB(alpha_d=0.2, alpha_p=0.3) in statsforecast 2.0.1.
    demand = [3, 3, 3, 3, 0, 0, 5, 0, 0, 0, 2, 0, 7, 0, 0, 0, 4, 0]
    assert forecast(Tsb(0.2, 0.3), demand) == pytest.approx(1.16658559)


def test_adida_spreads_a_regular_order_evenly_wherever_the_origin_falls():
    for periods in (22, 23, 24):
        assert forecast(Adida(), ([6, 0, 0] * 8)[-periods:]) == pytest.approx(2)


def test_ets_follows_a_step_but_not_noise():
    noise = np.random.default_rng(0).normal(0, 5, 60)
    assert forecast(Ets(), 50 + noise + 50 * (np.arange(60) > 40)) == pytest.approx(100, rel=0.1)
    assert forecast(Ets(), [*(50 + noise), 65]) == pytest.approx(50, rel=0.1)


@pytest.mark.parametrize("model", [Naive(), MovingAverage(), Ets(), Theta(), Tsb(), Adida()])
def test_a_gap_is_skipped_rather_than_read_as_zero(model):
    gapped = [np.nan, *RISING[:6], *[np.nan] * 30, *RISING[6:], np.nan]
    assert forecast(model, gapped) == pytest.approx(forecast(model, RISING))


def test_baselines():
    assert forecast(Naive(), RISING) == pytest.approx(29)
    assert forecast(MovingAverage(), RISING, grain="month") == pytest.approx(26)
    assert forecast(SeasonalNaive(), RISING, grain="month") == pytest.approx([12, 15, 14])
    assert forecast(SeasonalNaive(), RISING, 9, "day") == pytest.approx([*RISING[5:], 21, 19])


def test_seasonal_naive_records_that_it_had_no_last_year():
    made = SeasonalNaive().predict(make_panel(RISING))
    assert made.units == pytest.approx(29)
    assert made.fallback.tolist() == ["last season not observed"]


def test_running_mean_matches_pandas():
    # Enough series for several blocks.
    values = np.random.default_rng(0).choice([np.nan, 0, 3, 8], (1_200, 210))
    expected = pd.DataFrame(values.T).ewm(halflife=2, ignore_na=True).mean().T
    np.testing.assert_allclose(running_mean(values, 2), expected)

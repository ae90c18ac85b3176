import numpy as np
import pytest

from demandhouse.methods.candidates import GreyModel
from demandhouse.methods.grey import fit_gm11, smallest_shift
from support.models import Models
from support.panels import make_panel
from support.real_data import real_folder

SERIES = np.random.default_rng(0).uniform(1, 100, (50, 6))


def predict(months, window=None, shift=True):
    panel = make_panel(np.array([months], float), horizon=3, grain="month")
    made = GreyModel(window or len(months), shift).predict(panel)
    return made.units[0], made.fallback[0]


def test_the_textbook_example():
    fit = fit_gm11(np.array([[2.874, 3.278, 3.337, 3.390, 3.679]]))
    assert fit.shift[0] == 0
    assert (fit.a[0], fit.b[0]) == pytest.approx((-0.037204, 3.065363), abs=1e-6)
    assert fit.forecast(1)[0, 0] == pytest.approx(3.750656, abs=1e-6)
    assert fit.relative_residuals()[0] == pytest.approx([0.0140, 0.0053, 0.0271, 0.0178], abs=1e-4)


def test_many_series_match_least_squares_on_each():
    fit = fit_gm11(SERIES, shift=False)
    for row, x in enumerate(SERIES):
        total = np.cumsum(x)
        design = np.column_stack([-(total[1:] + total[:-1]) / 2, np.ones(5)])
        a, b = np.linalg.lstsq(design, x[1:])[0]
        response = (x[0] - b / a) * np.exp(-a * np.arange(9)) + b / a
        assert fit.forecast(3)[row] == pytest.approx(np.diff(response)[-3:])
        deviations = np.abs(1 - (1 - a / 2) / (1 + a / 2) * x[:-1] / x[1:])
        assert fit.ratio_deviations()[row] == pytest.approx(deviations)


def test_the_shift_is_the_smallest_that_passes_the_level_ratio_test():
    shifted = SERIES + smallest_shift(SERIES)[:, None]
    widest = np.abs(np.diff(np.log(shifted))).max(axis=1)
    assert widest == pytest.approx(np.full(50, 2 / 7))


@pytest.mark.parametrize("shift", [True, False])
def test_a_constant_series_forecasts_its_constant(shift):
    units, fallback = predict([5] * 6, shift=shift)
    assert (units, fallback) == (pytest.approx([5, 5, 5]), "")


@pytest.mark.parametrize("shift", [True, False])
@pytest.mark.parametrize("window", [4, 5])
@pytest.mark.parametrize(("months", "average"), [([9, 0, 0, 0, 0], 0), ([1, 1, 1, 1, 50], 52 / 3)])
def test_degenerate_series_fall_back_to_the_average(months, average, window, shift):
    units, fallback = predict(months, window, shift)
    assert fallback
    assert units == pytest.approx([average] * 3)


def test_runaway_growth_falls_back():
    assert "three times" in predict([10, 30, 90, 270], shift=False)[1]


def test_a_decline_stops_at_zero():
    units, fallback = predict([100, 70, 40, 10])
    assert (units.tolist(), fallback) == ([0, 0, 0], "")


def test_a_window_never_spans_missing_months():
    assert "in a row" in predict([5, 6, 7, np.nan, 8, 9, 10])[1]
    assert predict([50, np.nan, 7, 8, 9, 10])[0] == pytest.approx(predict([7, 8, 9, 10])[0])


@pytest.mark.parametrize(
    ("shift", "expected", "within"),
    [(True, [0.09, 0.35, 0.33], 0.01), (False, [0.093, 0.379, 0.292], 0.001)],
)
def test_the_retail_paper_s_monthly_errors(shift, expected, within):
    models = Models(real_folder("paper-monthly"), gm11_shift=shift, backtest_origins=0)
    errors = models.value(
        "select list(mape order by horizon) from {rpt_forecast_accuracy} where model = 'gm11'"
    )
    assert errors == pytest.approx(expected, abs=within)
    assert models.value("select count(residual_grade) from {rpt_gm11_diagnostics}") == 10

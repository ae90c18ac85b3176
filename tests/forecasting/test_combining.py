import numpy as np
import pytest
from scipy import optimize, stats

from demandhouse.fitting.outcomes import Outcomes, outcomes
from demandhouse.fitting.quantiles import gamma_quantiles
from demandhouse.fitting.weights import shrunk_weights
from support.panels import make_panel
from support.shops import selling, shop

PRIOR = np.array([0.6, 0.4, 0])


def scored(count, periods):
    """The third model is right, and the first two are 30% out."""
    random = np.random.default_rng(0)
    actuals = random.normal(100, 5, count)
    forecasts = np.array([[130], [100], [100]]) + random.normal(0, [[5], [30], [1]], (3, count))
    return Outcomes(forecasts, actuals, periods)


def test_weights_leave_the_prior_only_as_evidence_mounts():
    assert shrunk_weights(scored(3, 3), PRIOR) == pytest.approx(PRIOR, abs=0.15)
    assert shrunk_weights(scored(5000, 20), PRIOR)[2] > 0.75


def test_weights_match_a_general_optimiser():
    given = scored(40, 10)
    size = PRIOR @ given.forecasts

    def cost(weights):
        squares = (weights @ given.forecasts - given.actuals) ** 2 + (0.05 * size) ** 2
        penalty = (8 / 10 + 30 / 40) * np.sum((weights - PRIOR) ** 2)
        return np.log(np.sum(squares / (size + size.mean()))) + penalty

    add_up = optimize.LinearConstraint(np.ones(3), 1, 1)
    best = optimize.minimize(cost, PRIOR, bounds=[(0, 1)] * 3, constraints=add_up, tol=1e-10).x
    assert shrunk_weights(given, PRIOR) == pytest.approx(PRIOR + 0.9 * (best - PRIOR), abs=0.005)


def test_outcomes_leave_out_the_future_stockouts_and_unlaunched_series():
    then = make_panel([[1, 2], [np.nan, np.nan]])
    now = make_panel([[1, 2, np.nan, 4], [np.nan, np.nan, 5, 5]])
    found = outcomes([(then, np.arange(8.0).reshape(1, 2, 4))], now)
    assert (found.forecasts.tolist(), found.actuals.tolist(), found.periods) == ([[1]], [4], 1)


def test_default_quantiles_are_near_those_of_steady_counts_and_widen_with_the_horizon():
    panel = make_panel(np.random.default_rng(0).poisson(20, (200, 60)), 12)
    quantiles = 20 * gamma_quantiles(panel, np.full((200, 12), 20.0)).mean(axis=1)
    assert quantiles[:, 0] == pytest.approx(stats.poisson.ppf([0.1, 0.5, 0.9], 20), abs=1)
    assert np.all(np.diff(quantiles[2] - quantiles[0]) > 0)


@pytest.fixture(scope="module")
def small_shop(tmp_path_factory):
    """Weekly totals to Sunday 30 June."""
    sales = [
        row
        for skc in ("steady", "promoted", "bulk")
        for row in selling(skc, "2024-01-01", "2024-06-24", 70, step=7)
    ]
    sales[-1]["units"] = 7000
    sales += selling("dead", "2024-01-01", "2024-03-04", 70, step=7)
    week = {"start_date": "2024-07-08", "end_date": "2024-07-14"}
    return shop(
        tmp_path_factory.mktemp("shop"),
        sales=sales,
        products=[{"skc": "new", "launch_date": "2024-07-15"}],
        promotions=[{"skc": "promoted", "discount": 0.2, **week}],
    )


@pytest.mark.parametrize(
    ("series", "expected"),
    [
        ("steady", [70, 70, 70]),
        ("promoted", [70, 98, 70]),
        ("bulk", [70, 70, 70]),
        ("dead", [0, 0, 0]),
        ("new", [0, 0, 70]),
    ],
)
def test_the_combination_knows_what_the_retailer_knows(small_shop, series, expected):
    rows = small_shop.rows(f"""
        select units from {{fit_combination}}
        where level = 'skc_weekly' and series = '{series}'
            and origin = '2024-06-30' and horizon <= 3 order by horizon
    """)
    assert np.ravel(rows) == pytest.approx(expected, rel=0.1)


def test_the_promotion_effect_is_the_lift_and_is_only_in_its_week(small_shop):
    [(series, share)] = small_shop.rows("""
        select series, promotion_effect / units from {fit_combination}
        where level = 'skc_weekly' and origin = '2024-06-30' and promotion_effect != 0
    """)
    assert (series, share) == ("promoted", pytest.approx(1 - 0.8**1.5))


def test_weights_add_up_and_only_the_first_origin_has_the_default(small_shop):
    rows = small_shop.rows("""
        select basis, round(sum(weight), 9) from {rpt_model_weights}
        where level = 'skc_weekly' group by origin, basis order by origin
    """)
    assert rows == [("default", 1)] + [("backtests", 1)] * 4


def test_a_single_series_of_three_rows_gets_the_default(tmp_path):
    sales = [{"date": f"2024-0{month}-01", "skc": "A", "units": 300} for month in (1, 2, 3)]
    models = shop(tmp_path, {"backtest_origins": 0}, "sales: {grain: month}", sales=sales)
    assert models.rows("select distinct basis from {rpt_model_weights}") == [("default",)]
    for low, units, high in models.rows("select p10, units, p90 from {fit_combination}"):
        assert low < 290 < units < 315 < high


def test_the_days_of_the_open_week_move_the_next_weeks_less_and_less(tmp_path):
    sales = selling("A", "2024-01-01", "2024-04-04", lambda day: 200 if day.month == 4 else 100)
    weeks = shop(tmp_path, {"backtest_origins": 0}, sales=sales).value(
        "select list(units - sold_units order by horizon) from {fct_forecast_skc_weekly}"
    )
    daily = np.array(weeks) / np.r_[3, [7] * 11]
    assert 200 > daily[0] > daily[1] > daily[2] > 105
    assert daily[-1] == pytest.approx(100, rel=0.01)

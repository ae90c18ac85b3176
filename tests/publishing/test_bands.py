"""The band from p10 to p90, as published."""

import numpy as np
import pytest
from scipy import stats

from demandhouse.fitting.quantiles import gamma_quantiles, unseen_season_error, widened
from support.fits import with_flat_forecast
from support.panels import make_panel
from support.shops import selling, shop


def noisy_weeks(folder, start, spread):
    """Weekly totals of 1,000 on average, against a fitted band of 500 to 2,000."""
    random = np.random.default_rng(0)
    sales = [
        row
        for skc in range(30)
        for row in selling(
            skc, start, "2024-06-24", lambda _: 1000 * random.lognormal(0, spread), 7
        )
    ]
    models = shop(folder, {"backtest_origins": 10}, sales=sales)
    return with_flat_forecast(models, skc="1000 * days / 7", subcategory="30000 * days / 7")


def band(models, horizon):
    query = f"select avg(p10), avg(p90) from {{fct_forecast_skc_weekly}} where horizon = {horizon}"
    return np.array(models.rows(query)[0])


@pytest.mark.parametrize("spread", [0.4, 0.8])
def test_a_band_moves_most_of_the_way_to_the_true_quantiles(tmp_path, spread):
    models = noisy_weeks(tmp_path, "2022-01-03", spread)
    true, fitted = stats.lognorm.ppf([0.1, 0.9], spread, scale=1000), np.array([500, 2000])
    assert (band(models, 6) - fitted) / (true - fitted) == pytest.approx([0.8, 0.8], abs=0.25)


def test_calm_months_do_not_narrow_the_band_before_a_year_has_been_seen(tmp_path):
    assert band(noisy_weeks(tmp_path, "2024-01-01", 0.1), 6) == pytest.approx([500, 2000], rel=0.01)


def test_each_span_of_horizons_gets_its_own_stretch(tmp_path):
    models = noisy_weeks(tmp_path, "2022-01-03", 0.54)
    models.connection.execute("update fit_combination set p90 = 1.3 * units where horizon = 1")
    assert band(models, 1)[1] > 1500
    assert band(models, 10)[1] == pytest.approx(2000, rel=0.05)


@pytest.mark.parametrize(("lines", "expected"), [([1], (1, 1, 3)), ([0.3, 0.7], (0.7, 1.4, 2.8))])
def test_pieces_get_whole_quantiles_and_kilograms_do_not(tmp_path, lines, expected):
    sales = [row for units in lines for row in selling("A", "2024-01-01", "2024-01-14", units)]
    models = with_flat_forecast(shop(tmp_path, sales=sales), skc=1.4, by_the_piece=None)
    assert models.rows("select distinct p10, p50, p90 from {fct_forecast_skc_weekly}") == [expected]


def test_a_series_is_weighed_wherever_its_skcs_are_from_when_that_is_known(tmp_path):
    sales = [
        *selling("Ham", "2024-01-01", "2024-04-14", 1, store="York"),
        *selling("Ham", "2024-04-01", "2024-04-14", 0.5, store="Hull"),
        *selling("Jam", "2024-01-01", "2024-04-14", 1, store="York"),
    ]
    models = shop(tmp_path, sales=[row | {"subcategory": "Deli"} for row in sales])
    assert models.rows(
        """select is_live, list(distinct series order by series) filter (where not is_by_the_piece)
        from {int_series} join {int_origins} using (level, origin) group by all order by 1"""
    ) == [(False, None), (True, ["Deli", "Ham", "Hull|Ham", "York|Ham"])]


@pytest.mark.parametrize("by_the_piece", [True, False])
@pytest.mark.parametrize("band", ["p50", "p50 + 0.6"])
def test_quantiles_stay_in_order_in_a_period_that_has_begun(tmp_path, by_the_piece, band):
    sales = [row for n in range(1, 30) for row in selling(n, "2024-01-01", "2024-01-10", n / 10)]
    lift = {"skc": 7, "start_date": "2024-01-11", "end_date": "2024-01-31", "value": 1.1}
    models = shop(tmp_path, sales=sales, adjustments=[lift | {"action": "multiply"}])
    with_flat_forecast(models, skc=1.4, subcategory=40, by_the_piece=by_the_piece)
    models.connection.execute(f"update fit_combination set p10 = {band}, p90 = 2 * p50 - ({band})")
    bands = "select distinct p10 = p50 and p50 = p90 from {int_live_forecasts} where grain = 'week'"
    assert models.rows(bands) == [(True,)]
    assert models.rows("from {assert_forecasts_are_plausible}") == []


def with_medians(folder, daily_rate, weekly_median):
    sales = selling("A", "2024-01-01", "2024-03-31")
    models = shop(folder, {"backtest_origins": 0}, sales=sales)
    with_flat_forecast(models, skc=f"{daily_rate} * days", by_the_piece=True)
    models.connection.execute(
        f"update fit_combination set p10 = 0, p50 = {weekly_median} where level = 'skc_weekly'"
    )
    return models


def test_a_month_s_band_is_that_of_its_weeks_drawn_together(tmp_path):
    week = stats.gamma(1, scale=70)
    models = with_medians(tmp_path, 10, week.median())
    models.connection.execute(
        f"update fit_combination set p10 = {week.ppf(0.1)}, p90 = {week.ppf(0.9)}"
        " where level = 'skc_weekly'"
    )
    # With no backtest, weeks are taken to have a correlation of 0.4.
    normal = stats.multivariate_normal(cov=0.4 + 0.6 * np.eye(5), seed=0).rvs(100_000)
    april = week.ppf(stats.norm.cdf(normal)) @ [1, 1, 1, 1, 2 / 7]
    [made] = models.rows("select p10, p50, p90 from {fct_forecast_skc_monthly} where horizon = 1")
    assert made == pytest.approx(np.quantile(april, [0.1, 0.5, 0.9]), abs=0.1 * april.std())


@pytest.mark.parametrize("weekly", [0.1, 0.55, 1, 2, 6])
def test_a_steady_slow_seller_s_monthly_median_is_near_poisson_s(tmp_path, weekly):
    models = with_medians(tmp_path, weekly / 7, stats.poisson.median(weekly))
    median = models.value("select p50 from {fct_forecast_skc_monthly} where horizon = 1")
    assert median == pytest.approx(stats.poisson.median(weekly * 30 / 7), abs=1)
    assert (median > 0) == (weekly > 0.1)


def test_a_band_is_wider_the_fewer_years_have_shown_its_season():
    fitted = np.array([[90.0], [100], [110]])
    errors = [unseen_season_error(make_panel(np.ones(weeks), 12))[-1] for weeks in (30, 60, 110)]
    never, once, twice = (widened(fitted, error)[:, 0] for error in errors)
    assert twice == pytest.approx([90, 100, 110])
    assert 0 < never[0] < once[0] < 90 and 110 < once[2] < never[2]


def test_weekdays_without_trade_do_not_widen_the_weekend_s_band():
    days = np.random.default_rng(0).poisson(40, (100, 182)) * (np.arange(182) % 7 > 4)
    quantiles = 40 * gamma_quantiles(make_panel(days, 7, "day"), np.full((100, 7), 40.0))
    assert quantiles[..., 5].mean(axis=1) == pytest.approx(
        stats.poisson.ppf([0.1, 0.5, 0.9], 40), abs=2
    )

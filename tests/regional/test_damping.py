"""The published forecast keeps a trend as far as trends have held."""

import numpy as np
import pandas as pd
import pytest

from support.models import Models
from support.real_data import real_folder
from support.shops import shop


def regions(growth, **drivers):
    """A table from each region's yearly growth, as regions by years."""
    count, years = growth.shape
    levels = {"demand": growth} | drivers
    return pd.DataFrame(
        {
            "region": np.repeat([f"R{number}" for number in range(count)], years),
            "year": np.tile(2000 + np.arange(years), count),
        }
        | {name: 1000 * np.exp(rates.cumsum(axis=1)).ravel() for name, rates in levels.items()}
    )


def against_naive(models, measure="mape"):
    scores = models.frame("rpt_regional_accuracy").pivot(index="horizon", columns="model")[measure]
    return scores.div(scores["naive"], axis=0)


def naive_weights(models):
    return np.ravel(
        models.rows("""select weight from {fct_forecast_regional}
        where is_live and model = 'naive' and region = 'R0' order by horizon""")
    )


def test_random_walks_fall_back_to_naive(tmp_path):
    growth = np.random.default_rng(0).normal(0, 0.15, (25, 12))
    scores = against_naive(shop(tmp_path, {}, regional=regions(growth)))

    assert scores["growth"].min() > 1.1
    assert scores["published"].max() < 1.03


def test_a_trend_that_has_held_is_kept_and_one_that_stopped_is_dropped(tmp_path):
    random = np.random.default_rng(0)
    growth = random.normal(0.08, 0.01, (6, 14))
    held = shop(tmp_path / "held", {}, regional=regions(growth))
    growth[:, -7:] = random.normal(0, 0.1, (6, 7))
    stopped = shop(tmp_path / "stopped", {}, regional=regions(growth))

    assert naive_weights(held).max() < 0.1
    assert naive_weights(stopped).min() > 0.8


def test_a_boom_after_erratic_years_is_believed_before_five_year_forecasts_can_prove_it(tmp_path):
    erratic = [0, 0.14, 0.1, 0.04, -0.03, -0.02, 0.06, 0.06, -0.02, -0.01]
    models = shop(tmp_path, {}, regional=regions(np.array([erratic + [0.06] * 5])))

    assert naive_weights(models).max() < 0.15


def test_years_never_tested_are_damped_and_the_path_still_rises(tmp_path):
    models = shop(tmp_path, {}, regional=regions(np.full((1, 5), 0.1)))
    path = models.frame("fct_forecast_regional").query("is_live and model == 'published'")
    growth = np.diff(np.log([1000 * np.exp(0.5), *path["demand"]]))

    assert growth[0] == pytest.approx(0.1, abs=0.002)
    assert (np.diff(growth) < 0).all()
    assert 0.04 < growth[-1] < 0.07


def test_drivers_that_explain_the_past_earn_no_trust_for_years_without_them(tmp_path):
    gdp = np.random.default_rng(0).normal(0, 0.05, (12, 14))
    models = shop(tmp_path, {"regional_backtest_years": 6}, regional=regions(gdp, gdp=gdp))

    assert against_naive(models)["published"][1] < 0.5
    projected = against_naive(models, "mape_if_projected")
    assert projected["ridge"].min() > 1.2
    assert projected["published"].max() < 1.05
    assert naive_weights(models).min() > 0.8


def test_the_number_of_backtests_changes_no_live_forecast(tmp_path):
    rows = regions(np.random.default_rng(0).normal(0.05, 0.04, (2, 9)))
    live = "select demand, p10, weight from {fct_forecast_regional} where is_live order by all"
    none, many = (
        shop(tmp_path / str(years), {"regional_backtest_years": years}, regional=rows).rows(live)
        for years in (0, 15)
    )

    assert none == many != []


def test_cities_with_census_breaks_do_as_well_as_naive():
    assert against_naive(Models(real_folder("freight-cities")))["published"].max() < 1.001

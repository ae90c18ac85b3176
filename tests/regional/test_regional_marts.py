import numpy as np
import pytest

from demandhouse.config.settings import RegionalSettings
from demandhouse.demo.regional import ELASTICITIES, regional
from demandhouse.regional.backtest import forecast_regions
from demandhouse.regional.panel import Regions
from support.models import Models
from support.real_data import real_folder
from support.shops import shop

MARTS = (
    "fct_forecast_regional",
    "rpt_regional_accuracy",
    "rpt_regional_fit",
    "rpt_regional_drivers",
)
LIVE = """select demand from {fct_forecast_regional}
    where is_live and model = '%s' order by region, year"""


def built(folder, rows, **settings):
    return shop(folder, {"regional_backtest_years": 0} | settings, regional=rows)


def live(models, model):
    return np.array(models.rows(LIVE % model)).ravel()


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return built(tmp_path_factory.mktemp("regional"), regional(), regional_backtest_years=6)


def test_finds_the_planted_elasticities(demo):
    for model in ("bp_lm", "ridge"):
        found = demo.rows(
            f"""select driver, elasticity from {{rpt_regional_drivers}}
            where model = '{model}' order by rank"""
        )
        assert [driver for driver, _ in found] == list(ELASTICITIES)
        assert dict(found) == pytest.approx(ELASTICITIES, abs=0.2)


def test_drivers_beat_continued_growth_and_earn_the_weight(demo):
    mape = dict(demo.rows("select model, mape from {rpt_regional_accuracy} where horizon = 1"))
    weight = dict(
        demo.rows("select model, weight from {fct_forecast_regional} where is_live and horizon = 1")
    )

    assert mape["bp_lm"] < 0.6 * mape["growth"]
    assert mape["published"] < 0.7 * mape["growth"]
    assert weight["bp_lm"] + weight["ridge"] > 0.99


def test_five_years_on_with_the_scenario_then_projected_drivers(demo):
    rows = demo.rows(
        """select year, has_drivers, p10 < demand and demand < p90 from {fct_forecast_regional}
        where year > 2025 and model = 'published' and region = 'Synthetic West' order by year"""
    )

    assert rows == [(year, year <= 2027, True) for year in range(2026, 2031)]


def test_a_stronger_scenario_raises_the_forecast(demo, tmp_path):
    boom = regional()
    boom.loc[boom.year > 2025, "gdp"] *= 1.03

    raised = built(tmp_path, boom)

    assert (live(raised, "bp_lm") > live(demo, "bp_lm") * 1.005).all()


def test_later_demand_and_row_order_change_no_forecast(tmp_path):
    changed = regional().sample(frac=1, random_state=0)
    changed.loc[changed.year > 2022, "demand"] *= 100
    columns = ["region", "origin_year", "horizon", "model", "demand", "p10", "p90"]

    def forecasts(models, years):
        regions = Regions.from_table(models.query("from {int_regional}"))
        rows = forecast_regions(regions, RegionalSettings(regional_backtest_years=years))
        return [row for row in rows.select(columns).to_pylist() if row["origin_year"] <= 2022]

    seen = built(tmp_path / "a", changed)
    hidden = built(tmp_path / "b", regional(), as_of="2023-12-30")

    assert forecasts(seen, 4) == forecasts(hidden, 1) != []
    assert (
        hidden.value("select count(actual_demand) from {fct_forecast_regional} where is_live") == 63
    )


def test_steady_growth_continues_beyond_the_range_trained_on(tmp_path):
    years = np.arange(10)
    models = built(
        tmp_path, {"year": 2010 + years, "demand": 1e6 * 1.1**years, "gdp": 1e6 * 1.2**years}
    )

    for model in ("bp_lm", "ridge", "growth", "drift", "gm11"):
        np.testing.assert_allclose(live(models, model), 1e6 * 1.1 ** np.arange(10, 15), rtol=0.01)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_short_flat_gappy_and_collapsing_regions_all_get_a_positive_forecast(tmp_path):
    histories = {
        "one year": {2015: 7},
        "flat": dict.fromkeys(range(2012, 2020), 5),
        "gaps": {2010: 10, 2013: None, 2015: 15, 2018: 0, 2019: 20},
        "collapse": {2016: 9000, 2017: 9000, 2018: 40, 2019: 1},
        "never reported": {2018: None, 2019: 0},
    }
    rows = [
        {"region": region, "year": year, "demand": demand, "balance": year - 2015}
        for region, history in histories.items()
        for year, demand in history.items()
    ]
    models = built(tmp_path, rows, regional_backtest_years=3)

    assert models.rows(
        """select region, min(year), count(*), bool_and(isfinite(demand) and demand > 0)
        from {fct_forecast_regional} where is_live group by region order by region"""
    ) == [
        ("collapse", 2020, 35, True),
        ("flat", 2020, 35, True),
        ("gaps", 2020, 35, True),
        ("one year", 2016, 35, True),
    ]


def test_drift_continues_the_growth_of_all_the_years(tmp_path):
    models = built(tmp_path, {"year": range(2016, 2022), "demand": [100, 105, 110, 110, 110, 110]})

    np.testing.assert_allclose(live(models, "drift"), 110 * 1.1 ** (np.arange(1, 6) / 5))
    np.testing.assert_allclose(live(models, "growth"), 110)


def test_two_years_without_drivers_fall_back_to_their_growth(tmp_path):
    models = built(tmp_path, {"year": [2020, 2021], "demand": [100, 105]})

    np.testing.assert_allclose(live(models, "bp_lm"), 105 * 1.05 ** np.arange(1, 6))
    assert models.rows(
        "select distinct fallback from {fct_forecast_regional} where model = 'bp_lm'"
    ) == [("too few years to train",)]
    assert models.rows("from {rpt_regional_fit}") == []


def test_no_demand_figure_leaves_the_marts_empty(tmp_path):
    models = built(tmp_path, {"year": [2020], "demand": [None], "gdp": [1]})

    assert [len(models.frame(mart)) for mart in MARTS] == [0] * len(MARTS)


def test_accuracy_on_national_freight():
    models = Models(real_folder("freight-china"))
    five_years = dict(
        models.rows("select model, mape from {rpt_regional_accuracy} where horizon = 5")
    )
    mape = dict(
        models.rows(
            """select model, avg(abs(demand / actual_demand - 1)) from {fct_forecast_regional}
            where horizon = 1 and year between 2005 and 2014 group by model"""
        )
    )

    assert mape["naive"] == pytest.approx(0.0895, abs=5e-5)
    assert mape["bp_lm"] <= 0.035
    assert mape["published"] <= 0.026
    assert five_years["published"] <= 0.165

"""A level's own forecast moves the published one as far as it has been right before."""

import pytest

from support.fits import with_flat_forecast
from support.shops import selling, shop

SUMS = ("assert_forecasts_add_up", "assert_months_follow_weeks", "assert_forecasts_are_plausible")
RIGHT_SKC, RIGHT_TOTAL = "10 * days", "20 * days"


def two_skcs(folder, end="2024-06-30", settings=None, stores=("only",), **tables):
    """Each SKC sells 10 a day."""
    sales = [
        row
        for skc in "AB"
        for store in stores
        for row in selling(skc, "2023-10-02", end, 10 // len(stores), store=store)
    ]
    return shop(folder, settings, sales=sales, **tables)


def fifth_week(models, level, where="true"):
    return models.value(
        f"select sum(units) from {{fct_forecast_{level}_weekly}} where horizon = 5 and {where}"
    )


def test_a_subcategory_that_was_right_corrects_its_skcs_and_their_effects(tmp_path):
    models = with_flat_forecast(two_skcs(tmp_path), skc="15 * days", subcategory=RIGHT_TOTAL)
    assert fifth_week(models, "subcategory") == pytest.approx(140, rel=0.03)
    assert fifth_week(models, "skc", "skc = 'A'") == pytest.approx(70, rel=0.03)
    assert [models.rows(f"from {{{name}}}") for name in SUMS] == [[]] * 3
    assert models.rows(
        "select distinct round(holiday_effect / units, 4) from {rpt_forecast_drivers}"
    ) == [(0.1,)]
    first_origin = (
        "select distinct units from {int_published_forecasts} where origin < '2024-03-01'"
    )
    assert models.rows(first_origin + " and level = 'subcategory_weekly'") == [(210,)]


def test_a_subcategory_that_was_wrong_has_no_weight_and_shows_no_candidates(tmp_path):
    models = with_flat_forecast(two_skcs(tmp_path), skc=RIGHT_SKC, subcategory="30 * days")
    models.given(
        "fit_weights",
        f"""select level, origin, unnest(['used', 'unused']) as model, unnest([1, 0]) as weight,
        'default' as basis from {models.ref("int_origins")} where grain != 'day'""",
    )
    assert fifth_week(models, "subcategory") == pytest.approx(140)
    assert models.rows("select distinct level, model, level_say from {rpt_model_weights}") == [
        ("skc_weekly", "used", 1)
    ]


def test_an_skc_that_was_right_corrects_its_stores(tmp_path):
    models = two_skcs(tmp_path, stores=("north", "south"))
    with_flat_forecast(models, store_skc="3 * days", skc=RIGHT_SKC, subcategory="12 * days")
    assert fifth_week(models, "store_skc", "store = 'north'") == pytest.approx(70, rel=0.05)


@pytest.mark.parametrize(("end", "expected"), [("2024-06-30", 140), ("2024-06-23", 210)])
def test_months_that_were_right_correct_the_weeks_until_they_are_stale(tmp_path, end, expected):
    total = f"if(grain = 'month', {RIGHT_TOTAL}, 30 * days)"
    models = with_flat_forecast(two_skcs(tmp_path, end), skc="15 * days", subcategory=total)
    assert fifth_week(models, "subcategory") == pytest.approx(expected, rel=0.1)
    assert [models.rows(f"from {{{name}}}") for name in SUMS] == [[]] * 3


def test_a_listed_launch_comes_on_top_of_the_subcategory_s_own_forecast(tmp_path):
    models = two_skcs(tmp_path, products=[{"skc": "new", "launch_date": "2024-07-15"}])
    with_flat_forecast(models, skc="15 * days", subcategory=RIGHT_TOTAL)
    assert fifth_week(models, "skc", "skc = 'new'") == pytest.approx(105)
    assert fifth_week(models, "subcategory") == pytest.approx(140 + 105, rel=0.03)


def test_gm11_earns_a_weight_on_monthly_totals_that_grow_by_a_tenth(tmp_path):
    sales = [
        {"date": f"{2023 + month // 12}-{month % 12 + 1:02}", "skc": skc, "units": units}
        for month in range(24)
        for size, skc in enumerate("ABCD", 1)
        if (units := round(1000 * size * 1.1**month))
    ]
    products = [{"skc": skc, "subcategory": skc} for skc in "ABCD"]
    models = shop(tmp_path, sales=sales, products=products)
    weight = "select weight * level_say from {rpt_model_weights} where is_live and model = 'gm11'"
    assert models.value(weight) > 0.5
    in_march = "select sum(units) from {%s} where %s and period_start = '2025-03-01'"
    summed = models.value(in_march % ("fit_combination", "level = 'skc_monthly' and horizon = 3"))
    published = models.value(in_march % ("int_live_forecasts", "level = 'subcategory_monthly'"))
    truth = 10_000 * 1.1**26
    assert abs(published - truth) < 0.6 * abs(summed - truth)

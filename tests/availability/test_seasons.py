import numpy as np
import pytest
from pytest import approx

from support.shops import during, selling


def with_december(usual, peak):
    return lambda day: peak if day.month == 12 else usual


@pytest.mark.parametrize(
    ("span", "factor", "noise"),
    [
        ("2023-11-06 2023-11-26", 0.2, False),
        ("2023-10-09 2023-11-26", 0.2, True),
        ("2023-11-06 2023-11-19", 4, True),
    ],
    ids=["three bad weeks", "seven", "two viral weeks"],
)
def test_a_shock_is_named_and_leaves_the_season_alone(business, span, factor, noise):
    draw = np.random.default_rng(0).poisson if noise else round
    rate, is_shock = with_december(28, 56), during(span)

    def units(day):
        return draw(rate(day) * (factor if is_shock(day) else 1))

    sales = [row for skc in "ABC" for row in selling(skc, "2022-10-03", "2024-10-06", units)]
    models = business(sales=sales)
    weeks = models.weeks()
    assert (weeks[5], weeks[9]) == approx((3 * 196, 3 * 392), rel=0.12)
    assert models.findings("shock") == [("shock", None, *span.split())]


def test_a_peak_seen_three_times_is_forecast_in_full_for_every_skc(business):
    rate = with_december(20, 60)
    sales = [row for skc in "AB" for row in selling(skc, "2021-09-06", "2024-12-01", rate)]
    models = business({"top_skc_count": 1, "backtest_origins": 4}, sales=sales)
    assert models.weeks("skc = 'A'") == models.weeks("skc = 'B'")
    assert models.weeks("skc = 'A'")[:4] == approx([420] * 4, rel=0.1)
    assert models.findings("shock") == []

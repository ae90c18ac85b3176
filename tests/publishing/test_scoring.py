import numpy as np
import pytest
from sklearn.metrics import mean_absolute_percentage_error

from support.shops import days, selling, shop


def test_errors_match_their_definitions(tmp_path):
    actual, forecast = np.array([10.0, 0, 40, 5]), np.array([12.0, 3, 30, 5])
    models = shop(tmp_path)
    models.given(
        "fct_model_forecasts",
        f"""select 'skc_weekly' as level, 'naive' as model, date '2024-01-07' as origin,
        1 as horizon, false as is_live, unnest({[*forecast.tolist(), 99]})::double as units,
        unnest({actual.tolist()})::double as actual_units""",
    )
    sold = actual > 0
    mape = mean_absolute_percentage_error(actual[sold], forecast[sold])
    assert models.rows("select mape, wape, bias, n, zero_actuals from {rpt_forecast_accuracy}") == [
        pytest.approx((mape, 15 / 55, -5 / 55, 4, 1))
    ]


def test_missing_partial_and_out_of_stock_weeks_are_not_scored(tmp_path):
    sales = selling("A", "2024-01-01", "2024-02-11") + selling("A", "2024-02-26", "2024-03-20")
    inventory = [
        {"date": day, "skc": "A", "on_hand": 0} for day in days("2024-03-04", "2024-03-08")
    ]
    models = shop(tmp_path, {"as_of": "2024-02-04"}, sales=sales, inventory=inventory)
    assert (
        models.value(
            "select list(actual_units order by horizon) from {fct_model_forecasts}"
            " where level = 'skc_weekly' and model = 'naive' and is_live"
        )
        == [7, None, None, 7, None, 7] + [None] * 6
    )

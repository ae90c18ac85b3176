import pytest

from support.models import Models
from support.real_data import real_folder

FAILURES = "select detail from {rpt_data_quality} where finding = 'failed_forecaster'"


@pytest.mark.parametrize(
    "name",
    ["online-retail", "paper-all-skcs", "paper-bestsellers", "paper-monthly", "vegetables", "vn2"],
)
def test_no_forecaster_fails(name):
    assert Models(real_folder(name), backtest_origins=0).rows(FAILURES) == []


def test_monthly_totals_of_car_parts_beat_the_moving_average():
    models = Models(real_folder("carparts"), backtest_origins=3)
    errors = dict(
        models.rows("""
            select model, sqrt(avg((units - actual_units) ** 2)) from {fct_model_forecasts}
            where level = 'skc_monthly' group by model
        """)
    )
    assert errors["published"] < errors["moving_average"]
    assert models.rows(FAILURES) == []

import pyarrow as pa

from demandhouse.forecasting.combining.weights import weigh
from demandhouse.forecasting.inputs import Inputs


def model(dbt, session):
    inputs = Inputs(
        dbt.ref("int_daily_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_daily_series"),
        dbt.ref("int_daily_history"),
        dbt.ref("int_daily_promotions"),
    )
    return weigh(inputs, pa.table(dbt.ref("fit_daily_candidates")))

import pyarrow as pa

from demandhouse.forecasting.combining.combination import combine
from demandhouse.forecasting.inputs import Inputs


def model(dbt, session):
    inputs = Inputs(
        dbt.ref("int_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history"),
        dbt.ref("int_series_promotions"),
    )
    return combine(inputs, pa.table(dbt.ref("fit_candidates")), pa.table(dbt.ref("fit_weights")))

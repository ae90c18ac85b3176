import pyarrow as pa

from demandhouse.forecasting.combining.weights import weigh
from demandhouse.forecasting.inputs import Inputs


def model(dbt, session):
    inputs = Inputs(
        dbt.ref("int_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history"),
        dbt.ref("int_series_promotions"),
    )
    return weigh(inputs, pa.table(dbt.ref("fit_candidates")))

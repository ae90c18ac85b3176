from demandhouse.config.run import RunConfig
from demandhouse.daily.feature_table import feature_table
from demandhouse.forecasting.inputs import Inputs


def model(dbt, session):
    inputs = Inputs(
        dbt.ref("int_daily_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_daily_series"),
        dbt.ref("int_daily_history"),
        dbt.ref("int_daily_promotions"),
    )
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    return feature_table(inputs, settings)

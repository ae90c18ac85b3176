from demandhouse.config.run import RunConfig
from demandhouse.fitting.feature_table import feature_table
from demandhouse.fitting.inputs import Inputs
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    inputs = Inputs(
        job,
        dbt.ref("int_daily_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_daily_series"),
        dbt.ref("int_daily_history"),
        dbt.ref("int_daily_promotions"),
    )
    return feature_table(inputs, settings)

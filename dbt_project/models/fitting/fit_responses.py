from demandhouse.config.run import RunConfig
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.response_table import response_table
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    origins = dbt.ref("int_response_origins")
    inputs = Inputs(
        job,
        origins,
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history").join(origins.select("level"), "level", "semi"),
        dbt.ref("int_series_availability"),
        dbt.ref("int_series_known_ahead"),
    )
    return response_table(job, inputs)

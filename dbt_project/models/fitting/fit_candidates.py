from demandhouse.config.run import RunConfig
from demandhouse.fitting.candidates import run_candidates
from demandhouse.fitting.inputs import Inputs
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    inputs = Inputs(
        job,
        dbt.ref("int_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history"),
        dbt.ref("int_series_availability"),
        dbt.ref("int_series_known_ahead"),
    )
    return run_candidates(job, inputs, settings)

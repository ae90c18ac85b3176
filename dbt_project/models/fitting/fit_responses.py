from demandhouse.config.run import RunConfig
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.response_table import response_table
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    inputs = Inputs(
        job,
        dbt.ref("int_origins").filter("is_live and is_base_grain and by_skc and not by_store"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history").filter("level in ('skc_weekly', 'skc_monthly')"),
        dbt.ref("int_series_availability"),
        dbt.ref("int_series_known_ahead"),
    )
    return response_table(job, inputs)

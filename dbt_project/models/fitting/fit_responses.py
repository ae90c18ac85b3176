from demandhouse.config.run import RunConfig
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.response_table import response_table
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    origins = dbt.ref("int_response_origins").select("level, origin")
    inputs = Inputs(dbt.ref("fit_shards").join(origins, "level, origin", "semi"))
    return response_table(start_job(session, settings), inputs)

from demandhouse.config.run import RunConfig
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.gm11_diagnostics import SCHEMA, diagnose
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.steps import for_each_origin
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    inputs = Inputs(dbt.ref("fit_shards").filter("grain = 'month' and not by_skc"))
    job = start_job(session, settings)
    return for_each_origin(job, inputs, SCHEMA, diagnose, settings.only(CandidateSettings))

from demandhouse.config.run import RunConfig
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.candidates import run_candidates
from demandhouse.fitting.inputs import Inputs
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job, inputs = start_job(session, settings), Inputs(dbt.ref("fit_shards"))
    return run_candidates(job, inputs, settings.only(CandidateSettings))

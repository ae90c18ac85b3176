from demandhouse.config.run import RunConfig
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.weights import weigh
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    dbt.ref("fit_candidates")  # It reads that model's files.
    job, inputs = start_job(session, settings), Inputs(dbt.ref("fit_shards"))
    return weigh(job, inputs, settings.only(CandidateSettings))

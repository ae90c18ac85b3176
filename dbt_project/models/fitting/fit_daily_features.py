from demandhouse.config.run import RunConfig
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.feature_table import SCHEMA, feature_table
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.steps import for_each_origin
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    inputs = Inputs(dbt.ref("fit_shards").filter("is_live and grain = 'day'"))
    job = start_job(session, settings)
    return for_each_origin(job, inputs, SCHEMA, feature_table, settings.only(CandidateSettings))

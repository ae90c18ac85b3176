from demandhouse.config.run import RunConfig
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.shock_table import SCHEMA, shock_table
from demandhouse.fitting.steps import for_each_origin
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    inputs = Inputs(dbt.ref("fit_shards").filter("is_live and is_base_grain and not by_skc"))
    return for_each_origin(start_job(session, settings), inputs, SCHEMA, shock_table)

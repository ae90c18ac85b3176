from demandhouse.config.run import RunConfig
from demandhouse.config.settings import RegionalSettings
from demandhouse.regional.forecast_table import forecast_table
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    inputs = dbt.ref("int_regional"), settings.only(RegionalSettings)
    return reused(start_job(session, settings), "Regions", forecast_table, *inputs)

from demandhouse.config.run import RunConfig
from demandhouse.config.settings import RegionalSettings
from demandhouse.regional.backtest import forecast_regions
from demandhouse.regional.panel import on_regions
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    inputs = dbt.ref("int_regional"), settings.only(RegionalSettings)
    return reused(start_job(session, settings), "Regions", on_regions, forecast_regions, *inputs)

from demandhouse.config.run import RunConfig
from demandhouse.regional.backtest import forecast_regions
from demandhouse.regional.panel import Regions


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    regions = Regions.from_table(dbt.ref("int_regional"))
    return forecast_regions(regions, settings)

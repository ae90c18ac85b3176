from demandhouse.config.run import RunConfig
from demandhouse.replenishment.levels import order_levels


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    return order_levels(dbt.ref("int_order_windows").df(), settings.service_level)

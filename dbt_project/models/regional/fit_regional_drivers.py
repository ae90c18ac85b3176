from demandhouse.regional.explanation import driver_effects
from demandhouse.regional.panel import Regions


def model(dbt, session):
    return driver_effects(Regions.from_table(dbt.ref("int_regional")))

from demandhouse.regional.explanation import in_sample_fit
from demandhouse.regional.panel import Regions


def model(dbt, session):
    return in_sample_fit(Regions.from_table(dbt.ref("int_regional")))

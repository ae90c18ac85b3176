from demandhouse.config.run import RunConfig
from demandhouse.fitting.gm11_diagnostics import diagnose
from demandhouse.fitting.inputs import Inputs
from demandhouse.forecasting.models.gm11 import GreyModel
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    monthly = "level = 'subcategory_monthly'"
    inputs = Inputs(
        job,
        dbt.ref("int_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_series").filter(monthly),
        dbt.ref("int_series_history").filter(monthly),
        dbt.ref("int_series_promotions").filter(monthly),
    )
    return diagnose(inputs, GreyModel(settings.gm11_months, settings.gm11_shift))

from demandhouse.config.run import RunConfig
from demandhouse.fitting.gm11_diagnostics import diagnose
from demandhouse.fitting.inputs import Inputs
from demandhouse.forecasting.models.gm11 import GreyModel
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    inputs = Inputs(
        job,
        dbt.ref("int_origins").filter("grain = 'month' and not by_skc"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history"),
        dbt.ref("int_series_availability"),
        dbt.ref("int_series_known_ahead"),
    )
    return diagnose(inputs, GreyModel(settings.gm11_months, settings.gm11_shift))

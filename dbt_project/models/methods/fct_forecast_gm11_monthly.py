from demandhouse.config.run import RunConfig
from demandhouse.config.settings import Gm11Settings
from demandhouse.methods.marts import gm11_forecasts
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    months, relabelled = dbt.ref("fct_subcategory_monthly"), dbt.ref("int_relabelled_months")
    periods = dbt.ref("int_origin_periods").filter("grain = 'month'")
    inputs = months, relabelled, periods, settings.only(Gm11Settings), settings.horizon_months
    return reused(start_job(session, settings), "GM(1,1)", gm11_forecasts, *inputs)

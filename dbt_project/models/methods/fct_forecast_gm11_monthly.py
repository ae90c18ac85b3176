from demandhouse.config.run import RunConfig
from demandhouse.methods import GM11
from demandhouse.methods.marts import gm11_forecasts


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    months = dbt.ref("fct_subcategory_monthly")
    periods = dbt.ref("int_origin_periods").filter("grain = 'month'")
    gm11 = GM11(settings.horizon_months, window=settings.gm11_months, shift=settings.gm11_shift)
    return gm11_forecasts(months.to_arrow_table(), periods.to_arrow_table(), gm11)

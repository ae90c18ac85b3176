from demandhouse.config.run import RunConfig
from demandhouse.methods.marts import pso_bp_forecasts
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    periods = dbt.ref("int_origin_periods").filter("grain = 'week'")
    # Each origin has its own top SKCs and subcategories, as today's are hindsight to a backtest.
    top = dbt.ref("int_rankings").filter("kind = 'skc'").select("origin, code as skc")
    skcs = (
        dbt.ref("int_skcs").join(top, "origin, skc").select("origin, skc, subcategory, tag_price")
    )
    weeks = dbt.ref("fct_skc_weekly").join(top, "skc", "semi")
    inputs = weeks, periods, skcs, dbt.ref("dim_date"), settings.horizon_weeks
    return reused(start_job(session, settings), "PSO-BP", pso_bp_forecasts, *inputs)

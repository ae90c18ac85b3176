from demandhouse.hierarchy.forecasts import SCHEMA, finished_forecasts
from demandhouse.hierarchy.inputs import Tables
from demandhouse.warehouse.session import as_files


def model(dbt, session):
    dbt.config(materialized="draft_table")
    tables = Tables(
        origins=dbt.ref("int_origins"),
        series=dbt.ref("int_series"),
        combination=dbt.ref("fit_combination"),
        day_factors=dbt.ref("fit_day_factors"),
        open_periods=dbt.ref("int_open_periods"),
        trading_days=dbt.ref("int_trading_days"),
        own_shares=dbt.ref("int_own_shares"),
        new_skc_shares=dbt.ref("int_new_skc_shares"),
        outcomes=dbt.ref("int_known_outcomes"),
    )
    return as_files(session, finished_forecasts(tables), SCHEMA)

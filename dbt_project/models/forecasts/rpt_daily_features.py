from demandhouse.fitting.levels import result


def model(dbt, session):
    dbt.config(materialized="draft_table")
    return result(dbt.ref("fit_levels"), "daily_features")

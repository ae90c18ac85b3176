from demandhouse.holiday_analysis.drivers import correlation_table


def model(dbt, session):
    dbt.config(materialized="draft_table")
    return correlation_table(dbt.ref("fct_holiday_skcs").df())

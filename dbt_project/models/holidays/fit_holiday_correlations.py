from demandhouse.holiday_analysis.drivers import correlation_table


def model(dbt, session):
    return correlation_table(dbt.ref("fct_holiday_skcs").df())

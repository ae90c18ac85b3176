from demandhouse.config.run import RunConfig
from demandhouse.holiday_analysis.calendar import calendar_table


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    listed = dbt.ref("stg_holidays").select("holiday, start_date, end_date").fetchall()
    span = dbt.ref("int_settings").aggregate("min(first_year), max(last_year)")
    [(first, last)] = span.fetchall()
    years = range(first, last + 1) if first else range(0)
    return calendar_table(listed, settings.holiday_country, years)

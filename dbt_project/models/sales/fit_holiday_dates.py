from demandhouse.config.run import RunConfig
from demandhouse.holiday_analysis.calendar import calendar_table


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    listed = dbt.ref("stg_holidays").select("holiday, start_date, end_date").fetchall()
    [(first, last)] = dbt.ref("int_settings").select("first_year, last_year").fetchall()
    years = range(first, last + 1) if first else range(0)
    return calendar_table(listed, settings.holiday_country, years)

from demandhouse.config.run import RunConfig
from demandhouse.holiday_analysis.calendar import calendar_table


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    listed = dbt.ref("stg_holidays").select("holiday, start_date, end_date").fetchall()
    span = dbt.ref("int_coverage").aggregate("min(first_day), max(greatest(last_row_day, as_of))")
    [(first, last)] = span.fetchall()
    # The two years before the sales, and enough after them for the longest horizon.
    years = range(first.year - 2, last.year + 4) if first else range(0)
    return calendar_table(listed, settings.holiday_country, years)

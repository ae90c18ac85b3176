from support.plan import Plan


def model(dbt, session):
    dbt.config(materialized="draft_table")
    dbt.ref("fct_early")
    Plan.from_environment().reach("fitting")
    return dbt.ref("raw_plan").select("cast(units as double) as units").to_arrow_table()

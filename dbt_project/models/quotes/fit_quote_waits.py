from demandhouse.config.run import RunConfig
from demandhouse.quotes.quotes import on_quotes
from demandhouse.quotes.waits import waits_table
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    quotes = dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    return reused(start_job(session, settings), "Timing quotes", on_quotes, waits_table, *quotes)

from demandhouse.config.run import RunConfig
from demandhouse.quotes.odds import odds_table
from demandhouse.quotes.quotes import on_quotes
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    quotes = dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    evidence = dbt.ref("int_quote_discounts").filter("is_evidence")
    job = start_job(session, settings)
    return reused(job, "Quote odds", on_quotes, odds_table, *quotes, evidence)

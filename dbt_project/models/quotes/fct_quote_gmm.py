from demandhouse.config.run import RunConfig
from demandhouse.quotes.mixture_table import mixture_table
from demandhouse.quotes.quotes import on_quotes
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    quotes = dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    size = dbt.ref("fit_quote_ranking"), dbt.ref("rpt_quote_grid")
    ids = dbt.ref("int_quotes").select("position, quote_id")
    job = start_job(session, settings)
    return reused(job, "Gaussian mixture", on_quotes, mixture_table, *quotes, *size, ids)

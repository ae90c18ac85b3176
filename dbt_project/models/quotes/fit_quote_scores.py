from demandhouse.config.run import RunConfig
from demandhouse.quotes.quotes import on_quotes
from demandhouse.quotes.scoring import score_quotes
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    quotes = dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    mixture = dbt.ref("fit_quote_ranking"), dbt.ref("rpt_quote_grid")
    return reused(
        start_job(session, settings), "Scoring quotes", on_quotes, score_quotes, *quotes, *mixture
    )

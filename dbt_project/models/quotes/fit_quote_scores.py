from demandhouse.config.run import RunConfig
from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.scoring import score_quotes
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    )
    return start_job(session, settings).call(
        "Scoring quotes",
        score_quotes,
        quotes,
        dbt.ref("fit_quote_ranking").to_arrow_table(),
        dbt.ref("fit_quote_grid").to_arrow_table(),
    )

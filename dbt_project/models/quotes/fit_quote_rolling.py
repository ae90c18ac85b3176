from demandhouse.config.run import RunConfig
from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.rolling import rolling_table
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    )
    return start_job(session, settings).call("Rolling quotes", rolling_table, quotes)

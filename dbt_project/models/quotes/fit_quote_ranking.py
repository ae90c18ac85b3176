from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.ranking import ranking_table


def model(dbt, session):
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    )
    return ranking_table(quotes)

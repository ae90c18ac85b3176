from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.ranking import ranking_table


def model(dbt, session):
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds").to_arrow_table(), dbt.ref("int_quote_inputs").to_arrow_table()
    )
    return ranking_table(quotes)

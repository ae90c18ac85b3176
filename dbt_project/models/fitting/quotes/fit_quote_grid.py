from demandhouse.quotes.grid import grid_table
from demandhouse.quotes.quotes import Quotes


def model(dbt, session):
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds").to_arrow_table(), dbt.ref("int_quote_inputs").to_arrow_table()
    )
    return grid_table(quotes)

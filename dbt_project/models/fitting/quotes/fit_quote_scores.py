from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.scoring import score_quotes


def model(dbt, session):
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds").to_arrow_table(), dbt.ref("int_quote_inputs").to_arrow_table()
    )
    return score_quotes(
        quotes,
        dbt.ref("fit_quote_ranking").to_arrow_table(),
        dbt.ref("fit_quote_grid").to_arrow_table(),
    )

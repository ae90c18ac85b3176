from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.sensitivity import sensitivity_table


def model(dbt, session):
    quotes = Quotes.from_tables(
        dbt.ref("int_quote_folds"), dbt.ref("int_quote_inputs"), dbt.ref("int_quote_left_out")
    )
    return sensitivity_table(
        quotes, dbt.ref("int_quote_discounts").filter("is_evidence").to_arrow_table()
    )

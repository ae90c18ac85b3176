import pyarrow as pa

from demandhouse.errors import UserError
from support.plan import Plan


def model(dbt, session):
    dbt.config(materialized="draft_table")
    if Plan.from_environment().fault == "input":
        raise UserError("stock.csv is cut short.\nExport it again.")
    return pa.table({"line": [1]})

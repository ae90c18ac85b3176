import pyarrow as pa

from demandhouse.errors import UserError
from support.plan import Plan


def model(dbt, session):
    dbt.config(materialized="draft_table")
    dbt.ref("raw_settings")
    plan = Plan.from_environment()
    plan.reach("reading")
    if plan.fault == "input":
        raise UserError("sales.csv, line 7: 'x' is not a number.")
    names = ("units", "as_of", "days_after_as_of", "rows")
    return pa.table({name: [getattr(plan, name)] for name in names})

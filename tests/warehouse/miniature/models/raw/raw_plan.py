import pyarrow as pa

from demandhouse.errors import UserError
from support.plan import Plan


def model(dbt, session):
    dbt.ref("raw_settings")
    plan = Plan.from_environment()
    plan.reach("reading")
    if plan.fault == "input":
        raise UserError("sales.csv, line 7: 'x' is not a number.")
    return pa.table({"units": [plan.units], "as_of": [plan.as_of], "rows": [plan.rows]})

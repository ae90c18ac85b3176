import pyarrow as pa

from demandhouse.config.run import RunConfig
from demandhouse.replenishment.projection import project
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    lines = pa.table(dbt.ref("int_order_inputs"))
    today = pa.table(dbt.ref("fct_replenishment").filter("shelf_units is not null"))
    return project(start_job(session, settings), lines, today, settings)

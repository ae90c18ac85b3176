import pyarrow as pa

from demandhouse.config.run import RunConfig
from demandhouse.replenishment.needs import find_needs
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    lines = pa.table(dbt.ref("int_order_inputs"))
    return find_needs(start_job(session, settings), lines, settings)

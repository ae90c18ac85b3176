from dbt.flags import get_flags

from demandhouse.warehouse.data_folder import configure_run
from demandhouse.warehouse.limits import apply_limits
from demandhouse.warehouse.session import start_workers
from demandhouse.warehouse.variables import as_written


def model(dbt, session):
    dbt.config(materialized="draft_table")
    config = configure_run(session, as_written(get_flags().VARS))
    apply_limits(session, config.settings)
    start_workers(config.settings)
    return config.to_table()

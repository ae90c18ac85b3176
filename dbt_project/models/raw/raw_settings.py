from dbt.flags import get_flags

from demandhouse.warehouse.data_folder import configure_run
from demandhouse.warehouse.session import apply_limits


def model(dbt, session):
    config = configure_run(session, get_flags().VARS)
    apply_limits(session, config.settings)
    return config.to_table()

from dbt.flags import get_flags

from demandhouse.warehouse.data_folder import configure_run


def model(dbt, session):
    return configure_run(session, get_flags().VARS).to_table()

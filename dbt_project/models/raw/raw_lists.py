from demandhouse.config.tables import LISTS
from demandhouse.reading.rows import read_tables
from demandhouse.warehouse.session import cache_of


def model(dbt, session):
    dbt.config(materialized="draft_table")
    return read_tables(LISTS, dbt.ref("raw_settings"), dbt.ref("raw_files"), cache_of(session))

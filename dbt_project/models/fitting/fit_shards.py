from demandhouse.config.run import RunConfig
from demandhouse.fitting.sharding import write_shards
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    return write_shards(
        start_job(session, settings),
        dbt.ref("int_origin_digests"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history"),
        dbt.ref("int_series_availability"),
        dbt.ref("int_series_known_ahead"),
    )

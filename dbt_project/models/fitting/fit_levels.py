from demandhouse.config.run import RunConfig
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.levels import fit_levels
from demandhouse.fitting.sharding import write_shards
from demandhouse.warehouse.session import start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    job = start_job(session, settings)
    inputs = write_shards(
        job,
        dbt.ref("int_origin_digests"),
        dbt.ref("int_periods"),
        dbt.ref("int_series"),
        dbt.ref("int_series_history"),
        dbt.ref("int_series_availability"),
        dbt.ref("int_series_known_ahead"),
        dbt.ref("int_series_days"),
    )
    return fit_levels(job, inputs, settings.only(CandidateSettings))

from demandhouse.config.run import RunConfig
from demandhouse.regional.explanation import in_sample_fit
from demandhouse.regional.panel import on_regions
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    return reused(
        start_job(session, settings),
        "Regional fit",
        on_regions,
        in_sample_fit,
        dbt.ref("int_regional"),
    )

from demandhouse.config.run import RunConfig
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.head_start import note_files
from demandhouse.warehouse.session import reused, start_job


def model(dbt, session):
    dbt.config(materialized="draft_table")
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    files = dbt.ref("raw_files").filter("table_name = 'sales'").select("digest")
    if not len(files):
        return files
    job = start_job(session, settings)
    return reused(job, "Starting", note_files, files, settings.only(CandidateSettings))

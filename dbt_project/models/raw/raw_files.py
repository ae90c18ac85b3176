from demandhouse.config.run import RunConfig
from demandhouse.reading.folder import survey_folder
from demandhouse.reading.source import sources_to_table
from demandhouse.warehouse.session import cache_of


def model(dbt, session):
    run = RunConfig.from_table(dbt.ref("raw_settings"))
    sources = survey_folder(run.data_folder, run.tables, run.settings.time_zone, cache_of(session))
    return sources_to_table(sources)

from demandhouse.config.run import RunConfig
from demandhouse.reading.folder import survey_folder
from demandhouse.reading.source import sources_to_table


def model(dbt, session):
    run = RunConfig.from_table(dbt.ref("raw_settings"))
    return sources_to_table(survey_folder(run.data_folder, run.tables, run.settings.time_zone))

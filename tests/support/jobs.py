from demandhouse.computing.cache import Cache
from demandhouse.computing.job import Job
from demandhouse.config.settings import ComputingSettings


def job_in(folder, workers=1, **settings):
    return Job(ComputingSettings(**settings), workers, folder, Cache(folder / "cache"))

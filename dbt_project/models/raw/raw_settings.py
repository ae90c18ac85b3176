import os
from pathlib import Path

from dbt.flags import get_flags

from demandhouse.config.load import load_config


def model(dbt, session):
    return load_config(Path(os.environ["DEMANDHOUSE_DATA"]), get_flags().VARS).to_table()

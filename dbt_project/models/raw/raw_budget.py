from demandhouse.reading.rows import read_table


def model(dbt, session):
    return read_table("budget", dbt.ref("raw_settings"), dbt.ref("raw_files"))

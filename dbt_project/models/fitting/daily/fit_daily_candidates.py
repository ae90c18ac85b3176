from demandhouse.config.run import RunConfig
from demandhouse.forecasting.backtest import run_candidates
from demandhouse.forecasting.inputs import Inputs


def model(dbt, session):
    inputs = Inputs(
        dbt.ref("int_daily_origins"),
        dbt.ref("int_periods"),
        dbt.ref("int_daily_series"),
        dbt.ref("int_daily_history"),
        dbt.ref("int_daily_promotions"),
    )
    settings = RunConfig.from_table(dbt.ref("raw_settings")).settings
    return run_candidates(inputs, settings)

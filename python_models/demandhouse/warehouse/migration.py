"""Brings a draft of an older format up to this release's. The published file is never touched."""

import duckdb

from demandhouse.warehouse.stored import FORMAT_VERSION, format_version, has_table

# Format 1 kept no build time or settings, and knew only of its last build that it was a backtest.
_FROM_1 = """
    alter table marts.fct_forecast_history add column forecast_id varchar;
    alter table marts.fct_forecast_history add column is_backtest boolean;
    alter table marts.fct_forecast_history add column trial_settings varchar;
    update marts.fct_forecast_history set
        forecast_id = left(md5(concat(as_of, data_folder)), 12),
        is_backtest = as_of in (select as_of from marts.rpt_build_info where as_of < last_sale_day);

    create table marts.fct_forecast_archive as
    select
        forecast_id, level, as_of, series, store, skc, subcategory, grain, period_start, horizon,
        units, p10, p50, p90, sold_units, is_backtest, cast(null as timestamp) as built_at,
        data_folder, is_demo, '0.1.0' as release, cast(null as varchar) as settings, trial_settings
    from marts.fct_forecast_history
"""
_STEPS = {1: _FROM_1}


def migrate(draft: duckdb.DuckDBPyConnection) -> None:
    for version in range(format_version(draft) or FORMAT_VERSION, FORMAT_VERSION):
        # Each step reshapes the history, which a user may have dropped to start afresh.
        if has_table(draft, "marts", "fct_forecast_history"):
            draft.execute(_STEPS[version])
        draft.execute("update marts.rpt_build_info set format_version = ?", [version + 1])

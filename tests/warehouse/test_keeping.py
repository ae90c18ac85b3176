"""Which forecast stands for an as_of, and that no other is lost."""

from datetime import UTC, datetime
from importlib.metadata import version

TRIAL = "dbt build --vars '{horizon_weeks: 8}'"


def standing(site):
    query = "select units from marts.fct_forecast_history order by as_of"
    return [units for (units,) in site.rows(query)]


def kept(site):
    query = "select units from marts.fct_forecast_archive order by built_at"
    return [units for (units,) in site.rows(query)]


def id_of(site, units):
    return site.rows(f"select forecast_id from marts.fct_forecast_archive where {units=}")[0][0]


def test_another_folder_displaces_a_forecast_which_can_then_be_restored(site, first_site):
    (site.folder / "data" / "demandhouse.yml").write_text("settings: {horizon_days: 7}")
    started = datetime.now(UTC).replace(tzinfo=None)
    site.run("dbt build", units=2)
    assert site.rows(f"""
        select data_folder, release, settings, built_at > '{started}', is_in_history, is_current
        from marts.rpt_kept_forecasts order by built_at
    """) == [
        (str(first_site.folder / "data"), version("demandhouse"), "{}", False, False, False),
        (str(site.folder / "data"), version("demandhouse"), '{"horizon_days": 7}', *[True] * 3),
    ]
    assert standing(site) == [2]
    archive = site.rows("from marts.fct_forecast_archive")

    site.run(f"dbt build --vars '{{restore_forecasts: {id_of(site, 1)}, threads: 1}}'", units=2)
    assert standing(site) == [1]
    assert site.rows("from marts.fct_forecast_archive") == archive  # The rebuild was identical.
    assert "names 00123, which is not" in site.fail("dbt build --vars '{restore_forecasts: 00123}'")


def test_neither_a_trial_nor_a_backtest_displaces_a_forecast_made_on_time(site):
    site.run(TRIAL, units=2)
    site.run("dbt build", units=3, days_after_as_of=7)
    assert (standing(site), kept(site)) == ([1], [1, 2, 3])
    assert site.rows(
        "select trial_settings, is_backtest from marts.rpt_kept_forecasts order by built_at"
    ) == [(None, False), ('{"horizon_weeks": 8}', False), (None, True)]


def test_a_forecast_deleted_from_the_history_stays_out_and_the_same_vars_correct_their_own(site):
    site.execute("delete from marts.fct_forecast_history where as_of = '2025-06-01'")
    day = {"as_of": "2025-07-01"}
    site.run("dbt build", units=2, days_after_as_of=7, **day)
    assert site.rows("select units, is_backtest from marts.fct_forecast_history") == [(2, True)]
    site.run(TRIAL, units=3, **day)
    assert standing(site) == [3]
    site.run(TRIAL, units=4, **day)
    site.run("dbt build --vars '{horizon_weeks: 9}'", units=5, **day)
    assert (standing(site), kept(site)) == ([4], [1, 2, 3, 4, 5])

"""A warehouse that the first release wrote, built on by this one."""

import shutil
import signal
import sys
from importlib.metadata import version

import duckdb
import pytest
import yaml
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.config.settings import Settings
from demandhouse.report.page import write_report
from demandhouse.warehouse.in_memory import SOURCES
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.migration import migrate
from demandhouse.warehouse.summary import closing_lines
from demandhouse.warehouse.working_tables import WorkingTables
from support.builds import run
from support.miniature import Site
from support.models import PROJECT
from upgrade import old_shop
from upgrade.old_shop import PUBLIC_COLUMNS, rows, unpack


def demandhouse(folder, *arguments):
    return run(sys.executable, "-m", "demandhouse", *arguments, folder=folder)


def default_settings(warehouse):
    query = "select * exclude (data_folder, is_demo, config) from raw.raw_settings"
    with duckdb.connect(warehouse, read_only=True) as connection:
        return connection.sql(query).to_arrow_table().to_pylist()[0]


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return unpack("format_1", tmp_path_factory.mktemp("old"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The same file, with a further week of sales and every setting of that release."""
    site = Site(PROJECT, tmp_path_factory.mktemp("new"))
    warehouse = unpack("format_1", site.folder)
    data = warehouse.with_name("data")
    old_shop.write(data, "2024-03-31")
    (data / "demandhouse.yml").write_text(yaml.safe_dump({"settings": default_settings(warehouse)}))
    with duckdb.connect(warehouse) as connection:
        connection.execute("""
            create index by_skc on marts.fct_sales (skc);
            create index by_day on marts.fct_forecast_history (as_of)
        """)
    warehouse.chmod(0o640)
    return site


@pytest.fixture(scope="module")
def mishaps(site):
    """How each of several builds that went wrong ended, and whether it changed the file."""
    before, endings = site.file.read_bytes(), {}
    (site.folder / "large").mkdir()
    duckdb.sql(
        "select '2024-03-31' as date, md5(range::varchar) as skc, 1 as units from range(1_000_000)"
    ).to_csv(str(site.folder / "large" / "sales.csv"))
    for name, plan in {
        "copying": {"kill_at": "copying"},
        "history": {"kill_at": "fct_forecast_history"},
        "publishing": {"kill_at": "publishing"},
        "full disk": {"data": "large", "max_file_size": len(before) + 2_000_000},
    }.items():
        # A forked process would wait for its fitting processes as it ends, so have none.
        process = site.start("demandhouse build --vars '{threads: 1}'", **plan)
        output = site.finish(process, succeeds=False)
        endings[name] = (process.exitcode, site.file.read_bytes() == before, output)
    return endings


@pytest.fixture(scope="module")
def new(site, mishaps):
    """The file after those, and then one good build."""
    demandhouse(site.folder, "build", "data")
    return site.file


@pytest.mark.parametrize("moment", ["copying", "history", "publishing"])
def test_a_killed_build_leaves_the_old_file_as_it_was(mishaps, moment):
    assert mishaps[moment][:2] == (-signal.SIGKILL, True)


def test_a_full_disk_leaves_the_old_file_as_it_was(mishaps):
    status, is_unchanged, output = mishaps["full disk"]
    assert (status, is_unchanged) == (1, True)
    assert "The disk is full" in output


def test_old_forecasts_join_the_archive_and_say_what_is_known_of_them(new):
    assert rows(new, "select format_version from marts.rpt_build_info") == [(2,)]
    assert rows(
        new,
        """select as_of::varchar, release, built_at is null, settings, is_backtest, is_in_history
        from marts.rpt_kept_forecasts order by as_of""",
    ) == [
        *((day, "0.1.0", True, None, False, True) for day in old_shop.BUILT_ON),
        ("2024-03-31", version("demandhouse"), False, "{}", False, True),
    ]
    columns = ", ".join(row[0] for row in rows(new, "describe marts.fct_forecast_history"))
    archived = rows(new, f"select {columns} from marts.fct_forecast_archive order by all")
    assert archived == rows(new, "from marts.fct_forecast_history order by all")


def test_a_migrated_history_has_the_columns_of_a_new_one(new):
    for table in ("fct_forecast_archive", "fct_forecast_history"):
        described = yaml.safe_load(SOURCES[table].with_suffix(".yml").read_text("utf-8"))
        assert [(row[0], row[1].lower()) for row in rows(new, f"describe marts.{table}")] == [
            (column["name"], column["data_type"]) for column in described["models"][0]["columns"]
        ]


def test_the_closing_lines_say_what_was_set_aside_and_scored(new, tmp_path):
    with duckdb.connect(shutil.copy(new, tmp_path)) as connection:
        WorkingTables(Warehouse(new)).read_with(connection)
        plain = closing_lines(connection)
        connection.execute("""
            set search_path = 'marts,demandhouse_working.intermediate,demandhouse_working.staging';
            insert into rpt_kept_forecasts
            select * replace ('abc' as forecast_id, true as is_backtest, false as is_in_history)
            from rpt_kept_forecasts where is_current;
            insert into rpt_kept_forecasts
            select * replace (false as is_current) from rpt_kept_forecasts where is_backtest;
            insert into fct_quote_outcomes (brier) values (0.1), (0.3);
            insert into fct_regional_outcomes (error) values (-0.1), (0.3)
        """)
        added = [" ".join(line.split()) for line in closing_lines(connection) if line not in plain]
    assert added == [
        "as_of is before the last sales: this is a backtest, outside the track record.",
        "Another forecast stands for this as_of. This one is kept as abc.",
        "1 other forecast for this as_of can be restored: see marts.rpt_kept_forecasts.",
        "fct_quote_outcomes 2 quotes Brier score 0.200",
        "fct_regional_outcomes 2 forecasts MAPE 20.0%",
    ]


def test_a_last_build_that_was_backdated_is_migrated_as_a_backtest(tmp_path):
    with duckdb.connect(unpack("format_1", tmp_path)) as connection:
        connection.execute("update marts.rpt_build_info set last_sale_day = as_of + 7")
        migrate(connection)
        query = "select distinct as_of::varchar from marts.fct_forecast_history where is_backtest"
        assert connection.sql(query).fetchall() == [old_shop.BUILT_ON[1:]]


@pytest.mark.parametrize("command", ["report", "export book.xlsx --mart fct_forecast_history"])
def test_the_old_file_is_read_without_a_build(old, command):
    result = CliRunner(env={"DEMANDHOUSE_WAREHOUSE": str(old)}).invoke(
        main, command.replace("book", str(old.with_name("book"))).split()
    )
    assert result.output.startswith("Wrote"), result.output


def test_the_report_of_an_old_file_says_so_and_that_of_a_later_build_has_its_history(
    old, new, visit
):
    before = visit(write_report(Warehouse(old)))
    assert "An earlier release built this" in before.inner_text("#overview")
    assert before.is_visible("#skcs .series")

    after = visit(write_report(Warehouse(new)), width=360)
    assert "An earlier release" not in after.inner_text("#overview")
    assert "Largest move" in after.inner_text("#since_last")
    [(missed,)] = rows(
        new,
        """select sum(abs(units - actual_units)) / sum(actual_units)
        from marts.fct_forecast_outcomes where level = 'skc_weekly' and period_start > as_of""",
    )
    assert f"SKC by week\t{missed:.1%}" in after.inner_text("#track-record")


def test_both_old_forecasts_are_kept_whole_beside_the_new_one(old, new):
    columns = ", ".join(row[0] for row in rows(old, "describe marts.fct_forecast_history"))
    query = f"""
        select {columns} from marts.fct_forecast_history where as_of < '2024-03-31' order by all
    """
    assert rows(new, query) == rows(old, query) != []
    days = "select distinct as_of::varchar from marts.fct_forecast_history order by all"
    assert rows(new, days) == [(day,) for day in (*old_shop.BUILT_ON, "2024-03-31")]


def test_the_old_forecasts_are_scored(new):
    assert rows(
        new,
        """select as_of::varchar, count(*) from marts.fct_forecast_outcomes
        where level = 'store_skc_weekly' group by all order by all""",
    ) == list(zip(old_shop.BUILT_ON, (8, 4), strict=True))


def test_the_analyst_s_table_view_and_indexes_survive(old, new):
    assert rows(new, "select index_name from duckdb_indexes() order by all") == [
        ("by_day",),
        ("by_skc",),
    ]
    assert rows(new, "from buyer_notes") == rows(old, "from buyer_notes")
    assert rows(new, "select skc, note from marts.next_week order by skc") == rows(
        old, "from buyer_notes order by skc"
    )


def test_every_public_column_keeps_its_name_and_type(old, new):
    assert set(rows(old, PUBLIC_COLUMNS)) - set(rows(new, PUBLIC_COLUMNS)) == set()


def test_no_public_table_that_had_rows_is_empty(old, new):
    def filled(warehouse):
        tables = sorted({table for table, *_ in rows(old, PUBLIC_COLUMNS)})
        return {table for table in tables if rows(warehouse, f"from marts.{table} limit 1")}

    assert filled(old) - filled(new) == set()


def test_every_setting_keeps_its_default(old):
    """But for memory_limit, which changes no figure and now follows the machine."""
    then = Settings.model_validate(default_settings(old) | {"memory_limit": None})
    assert then.model_dump() == Settings().model_dump()


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("init fresh", "fresh/example_sales.csv"),
        ("export", "export/order_sheet.xlsx"),
        ("export book.xlsx --mart dim_skc", "book.xlsx"),
        ("report --language zh", "report.html"),
    ],
)
def test_the_commands_that_write_files_still_do(new, command, output):
    (new.parent / output).unlink(missing_ok=True)
    demandhouse(new.parent, *command.split())
    assert (new.parent / output).stat().st_size
    if not command.startswith("init"):
        assert (new.parent / output).stat().st_mode & 0o777 == 0o640


def test_check_and_plain_dbt_still_run(new):
    assert "Nothing here stops a build." in demandhouse(new.parent, "check")
    assert "PASS=" in demandhouse(new.parent, "dbt", "test", "--select", "fct_forecast_history")

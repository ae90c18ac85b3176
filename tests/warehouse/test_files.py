"""Which files a warehouse may be, and which data folder it reads."""

import re
from pathlib import Path

import duckdb
import pytest
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.config.load import load_config
from demandhouse.errors import UserError
from demandhouse.warehouse.data_folder import configure_run
from demandhouse.warehouse.draft import Draft
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.portable import is_portable
from demandhouse.warehouse.stored import open_read_only
from support.models import Models


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DEMANDHOUSE_DATA", "data")


def init():
    return CliRunner().invoke(main, ["init", "data"])


@pytest.mark.parametrize("name", ["sales.csv", "out", "marts.duckdb", "Raw.v2.duckdb"])
def test_names_that_would_do_harm_are_refused(name):
    with pytest.raises(UserError, match=name):
        Warehouse(Path(name))


def test_a_file_that_is_no_warehouse_is_never_replaced(tmp_path):
    (tmp_path / "shop.db").write_bytes(b"SQLite format 3\0" + bytes(8192))
    with pytest.raises(UserError, match="not a valid DuckDB database"):
        Draft(Warehouse(tmp_path / "shop.db")).start()


def test_a_link_is_published_through_and_stays_a_link(tmp_path):
    (tmp_path / "link.duckdb").symlink_to(tmp_path / "real.duckdb")
    draft = Draft(Warehouse(tmp_path / "link.duckdb"))
    draft.start()
    draft.publish(duckdb.connect(draft.path).execute("create table t as select 5"))
    assert (tmp_path / "link.duckdb").is_symlink()
    assert duckdb.connect("real.duckdb").sql("from t").fetchall() == [(5,)]


def test_a_file_put_in_place_during_the_build_is_not_overwritten(tmp_path):
    draft = Draft(Warehouse(tmp_path / "warehouse.duckdb"))
    draft.start()
    duckdb.connect("warehouse.duckdb").close()
    with pytest.raises(UserError, match="changed during the build"):
        draft.publish(duckdb.connect(draft.path))


def test_only_variables_marked_as_ones_own_pass_unchecked():
    Path("data").mkdir()
    config = configure_run(duckdb.connect(), {"own_margin": 0.3, "horizon_weeks": 5})
    assert (config.settings.horizon_weeks, config.is_demo) == (5, False)
    with pytest.raises(UserError, match="unknown key 'margin'"):
        configure_run(duckdb.connect(), {"margin": 0.3})


def test_a_warehouse_that_lost_its_record_does_not_fall_back_to_the_demo(monkeypatch):
    monkeypatch.delenv("DEMANDHOUSE_DATA")
    warehouse = duckdb.connect().execute("create schema meta; create table meta.relations (x int)")
    with pytest.raises(UserError, match="Name the data folder"):
        configure_run(warehouse, {})


def test_examples_count_as_synthetic_and_never_mix_with_real_files():
    assert init().exit_code == 0
    assert configure_run(duckdb.connect(), {}).is_demo
    Path("data/sales.csv").write_text("date,skc,units\n2025-01-31,A,1\n")
    with pytest.raises(UserError, match=r"Delete .*example_sales\.csv"):
        configure_run(duckdb.connect(), {})
    for example in Path("data").glob("example_*"):
        example.unlink()
    assert not configure_run(duckdb.connect(), {}).is_demo


def test_init_adds_only_a_config_to_a_folder_in_use_and_each_line_of_it_is_valid():
    Path("data").mkdir()
    Path("data/sales.csv").touch()
    init()
    config = Path("data/demandhouse.yml")
    assert sorted(Path("data").iterdir()) == [config, Path("data/sales.csv")]
    config.write_text(re.sub(r"(?m)^#(?=\w|  )", "", config.read_text("utf-8")), "utf-8")
    assert "already exists" in init().output
    loaded = load_config(Path("data"), {})
    assert (loaded.settings.horizon_weeks, loaded.tables.sales.grain) == (8, "week")


def test_a_folder_without_tables_is_refused(tmp_path):
    (tmp_path / "notes.md").write_text("The exports are on the other drive.")
    with pytest.raises(duckdb.InvalidInputException, match="holds no CSV"):
        Models(tmp_path).rows("from {assert_the_folder_holds_a_table}")
    (tmp_path / "stores.csv").write_text("store\nA\n")
    assert Models(tmp_path).rows("from {assert_the_folder_holds_a_table}") == []


def test_tables_made_before_the_first_build_keep_their_rows_and_keys(tmp_path):
    tables = ("a_note", "hr.staff", "staff", "z_team")
    with duckdb.connect("warehouse.duckdb") as connection:  # In DuckDB's newest format.
        connection.execute("""
            create table z_team (id int primary key);
            create table staff (
                id int primary key, boss int references staff (id),
                team int references z_team (id), badge int as (id * 2)
            );
            create table a_note (author int references STAFF (id), "it's" varchar);
            create index by_author on a_note (author);
            create schema hr;
            create table hr.staff as select 'another' as name;
            create view bosses as select boss from staff;
            insert into z_team values (1);
            insert into staff values (4, null, 1), (3, null, null);
            insert into staff values (2, 3, 1);
            insert into staff values (1, 2, 1);
            update staff set boss = 1 where id = 4;
            insert into a_note values (4, 'hello')
        """)
        before = [connection.sql(f"from {table} order by all").fetchall() for table in tables]
    draft = Draft(Warehouse(tmp_path / "warehouse.duckdb"))
    draft.start()
    with duckdb.connect(draft.path) as copy:
        assert is_portable(copy)
        assert [copy.sql(f"from {table} order by all").fetchall() for table in tables] == before
        assert copy.sql("select count(boss) from bosses, duckdb_indexes()").fetchall() == [(3,)]
        with pytest.raises(duckdb.ConstraintException):
            copy.execute("insert into staff values (5, 99, 1)")


def test_an_index_that_the_new_rows_break_is_named_and_nothing_is_published(site):
    site.execute("create unique index one_each on marts.fct_forecast_history (level)")
    before = site.file.read_bytes()
    error = site.fail("demandhouse build", as_of="2025-07-01").splitlines()[1]
    assert error.startswith("Error: Your index one_each does not fit")
    assert 'Run `drop index "marts"."one_each"`' in error
    assert site.file.read_bytes() == before


@pytest.mark.parametrize("kind", ["table", "view"])
@pytest.mark.parametrize("columns", ["1 as id", "'a' as data_folder, 'v2' as format_version"])
def test_another_program_s_file_is_refused(tmp_path, kind, columns):
    with duckdb.connect("other.duckdb") as connection:
        connection.execute(
            f"create schema marts; create {kind} marts.rpt_build_info as select {columns}"
        )
    with pytest.raises(UserError, match="that Demandhouse did not write"):
        Draft(Warehouse(tmp_path / "other.duckdb")).start()


@pytest.mark.parametrize(
    ("table", "command"),
    [("rpt_build_info", "build"), ("budget", "export"), ("fct_forecast_archive", "build")],
)
def test_a_corrupt_block_gets_one_line(site, table, command):
    site.execute("create table marts.budget as select hash(range) from range(99)")
    storage = f"pragma_storage_info('marts.{table}')"
    content = bytearray(site.file.read_bytes())
    for (block,) in site.rows(f"select distinct block_id from {storage} where block_id >= 0"):
        content[3 * 4096 + block * 262_144 + 100] ^= 0xFF
    site.file.write_bytes(content)
    output = site.fail(f"demandhouse {command}")
    [error] = [line for line in output.splitlines() if "Error" in line]
    assert error.startswith(f"Error: {site.file} is damaged. Restore it from a backup")
    assert site.file.read_bytes() == content


def test_a_reader_keeps_to_the_memory_limit_by_spilling_in_private(site):
    site.execute("update raw.raw_settings set memory_limit = '64MiB'")
    with open_read_only(site.file) as connection:
        [(limit, spill)] = connection.execute(
            "select current_setting('memory_limit'), current_setting('temp_directory')"
        ).fetchall()
        connection.execute("create temp table big as select hash(range) from range(12_000_000)")
        assert limit == "64.0 MiB"
        assert any(Path(spill).iterdir())
        assert Path(spill).stat().st_mode & 0o077 == 0
    del connection
    assert not Path(spill).exists()

"""Whatever goes wrong, the warehouse stays the last good build."""

import os
import signal
import subprocess
import sys
import time

import pytest

from support.builds import clean_environment, run
from support.miniature import Site

_READER = """
import duckdb, pathlib, sys, time
seen = set()
while True:
    is_last = pathlib.Path("stop").exists()
    with duckdb.connect("warehouse.duckdb", read_only=True) as connection:
        query = "select a.units, b.units from marts.fct_early a, marts.fct_late b"
        for pair in set(connection.execute(query).fetchall()) - seen:
            seen.add(pair)
            print(*pair, flush=True)
    if is_last:
        break
    time.sleep(0.03)
"""
_HOLDER = """
import duckdb, sys
connection = duckdb.connect("warehouse.duckdb", read_only=sys.argv[1] == "read")
for sql in sys.stdin:
    print(connection.execute(sql).fetchall(), flush=True)
"""


def python(site, *arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", *arguments], cwd=site.folder, text=True, **pipes)


def ask(holder, sql):
    print(sql, file=holder.stdin, flush=True)
    return holder.stdout.readline().strip()


def test_readers_neither_block_a_build_nor_are_blocked_and_see_only_whole_builds(site):
    with python(site, _READER) as reader, python(site, _HOLDER, "read") as dashboard:
        try:
            assert reader.stdout.readline() == "1 1.0\n"
            assert ask(dashboard, "select units from marts.fct_early") == "[(1,)]"
            site.run("dbt build", units=2)
        finally:
            (site.folder / "stop").touch()
        assert reader.stdout.read() == "2 2.0\n"
        assert reader.wait() == 0
        assert ask(dashboard, "select units from marts.fct_late") == "[(1.0,)]"


def test_a_failed_test_publishes_nothing_and_leaves_the_build_to_inspect(site):
    before = site.file.read_bytes()
    output = site.fail("dbt build", units=13)
    assert f"Nothing was published: the run failed. This run's tables are in {site.draft}" in output
    assert site.units(site.draft) == (13, None)
    assert "Using the unpublished tables" in site.fail("dbt retry")
    assert site.units(site.draft) == (13, None)
    assert site.file.read_bytes() == before


def test_bad_input_shows_its_message_without_a_traceback(site):
    before = site.file.read_bytes()
    output = site.fail("dbt build", fault="input")
    assert "sales.csv, line 7: 'x' is not a number." in output
    assert "stock.csv is cut short.\n  Export it again." in output
    assert site.file.read_bytes() == before


def test_builds_killed_at_each_stage_need_no_clean_up(site):
    site.file.chmod(0o600)
    before = site.file.read_bytes()
    for stage in ("reading", "copying", "publishing", "fitting"):
        process = site.start("dbt build", units=2, kill_at=stage)
        site.finish(process, succeeds=False)
        assert process.exitcode == -signal.SIGKILL, stage
        assert site.file.read_bytes() == before, stage
        assert site.draft.stat().st_mode & 0o777 == 0o600, stage
    site.run("dbt build", units=3)
    assert site.units() == (3, 3)
    assert site.rows("select units from marts.fct_forecast_history") == [(3,)]


def test_ctrl_c_prints_one_line_and_no_warning(site):
    """In a fresh process, as the helper that would warn starts when dbt is imported."""
    command = [sys.executable, "-m", "demandhouse", "build"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    environment = clean_environment() | {"DEMANDHOUSE_DATA": "data"}
    environment.pop("PYTHONWARNINGS", None)
    with subprocess.Popen(command, cwd=site.folder, env=environment, text=True, **pipes) as build:
        while not site.draft.exists() and build.poll() is None:
            time.sleep(0.05)
        build.send_signal(signal.SIGINT)
        lines = build.communicate(timeout=60)[0].splitlines()
    assert lines[1:] == ["", "Stopped. The warehouse holds the last complete build."]


@pytest.mark.parametrize("program", ["dbt", "demandhouse"])
def test_ctrl_c_leaves_the_warehouse_as_it_was(site, program):
    before = site.file.read_bytes()
    process = site.start(f"{program} build", units=2, pause_at="fitting")
    os.kill(process.pid, signal.SIGINT)
    # dbt waits for a fit to end. The command does not.
    process.join(timeout=60 if program == "demandhouse" else 1)
    stopped_at_once = process.exitcode == 130
    site.release()
    process.join(timeout=600)
    assert process.exitcode not in (0, None)
    assert stopped_at_once or program == "dbt"
    assert site.file.read_bytes() == before


def test_running_out_of_space_leaves_the_warehouse_as_it_was(site):
    """A limit on file size makes writes fail part-way, as a full disk does."""
    site.execute("create table padding as select hash(range) from range(500_000)")
    before = site.file.read_bytes()
    assert "working copy" in site.fail("dbt build", units=2, max_file_size=len(before) - 1000)
    assert not site.draft.exists()
    site.fail("dbt build", units=2, rows=2_000_000, max_file_size=len(before) + 4_000_000)
    assert site.file.read_bytes() == before
    site.run("dbt build", units=2)
    assert site.units() == (2, 2)


def test_a_writer_is_named_at_once_and_its_tables_survive_its_crash(site):
    with python(site, _HOLDER, "write") as writer:
        ask(writer, "create table notes as select 'keep me' as note")
        output = site.fail("dbt build", kill_at="reading")
        writer.kill()
    [message] = [line for line in output.splitlines() if "Close that connection" in line]
    assert str(site.file) in message
    assert f"(PID {writer.pid})" in message
    assert site.file.with_suffix(".duckdb.wal").exists()
    with python(site, _HOLDER, "read") as dashboard:
        assert ask(dashboard, "from notes") == "[('keep me',)]"
        site.fail("dbt build", units=2, kill_at="publishing")
        assert ask(dashboard, "from notes") == "[('keep me',)]"
    assert (site.units(), site.rows("from notes")) == ((1, 1), [("keep me",)])
    site.run("dbt build", units=2)
    assert not site.file.with_suffix(".duckdb.wal").exists()
    assert site.rows("from notes") == [("keep me",)]


def test_a_running_build_keeps_out_writers_and_second_builds_but_not_other_warehouses(site):
    first = site.start("dbt build", units=2, pause_at="fitting")
    try:
        output = site.fail("demandhouse build", units=3)
        with pytest.raises(AssertionError, match="lock"):
            run(sys.executable, "-c", _HOLDER, "write", folder=site.folder)
        other = Site(site.project, site.folder / "other")
        other.run("dbt build", units=4)
    finally:
        site.release()
    site.finish(first)
    assert output.splitlines() == [
        f"Error: Another build of {site.file} is running. Wait for it to end, or stop it."
    ]
    assert (site.units(), other.units()) == ((2, 2), (4, 4))

"""The demo's warehouse, as analysts and BI tools meet it."""

import json
import os
import shutil
import sys
import textwrap

import duckdb
import jinja2
import pytest
from click.testing import CliRunner

from demandhouse.cli import main
from demandhouse.warehouse.folder_models import PUBLIC
from support.builds import clean_environment, run
from support.models import PROJECT

_OLD_CLIENT = """
    import duckdb, json
    connection = duckdb.connect("copy.duckdb", read_only=True)
    tables = connection.sql("select schema_name, table_name from duckdb_tables()").fetchall()
    # Hashing each row makes the client decode every column.
    query = "select count(hash(t)) from {}.{} as t"
    rows = {".".join(table): connection.sql(query.format(*table)).fetchone()[0] for table in tables}
    print(json.dumps([duckdb.__version__, rows]))
"""
_SUPERSET_DRIVER = """
    import json, sqlalchemy
    engine = sqlalchemy.create_engine("duckdb:///copy.duckdb?access_mode=read_only")
    inspector = sqlalchemy.inspect(engine)
    columns = {
        table: {each["name"]: each["comment"] for each in inspector.get_columns(table, "marts")}
        for table in inspector.get_table_names("marts")
    }
    table = sqlalchemy.Table("fct_sales", sqlalchemy.MetaData(schema="marts"), autoload_with=engine)
    units = engine.execute(sqlalchemy.select(sqlalchemy.func.sum(table.c.units))).scalar()
    print(json.dumps([columns, units]))
"""


@pytest.fixture(scope="module")
def folder(demo_build, tmp_path_factory):
    """Holds a copy of the warehouse, under another name."""
    folder = tmp_path_factory.mktemp("elsewhere")
    shutil.copyfile(demo_build.warehouse, folder / "copy.duckdb")
    return folder


@pytest.fixture(scope="module")
def query(folder):
    with duckdb.connect(folder / "copy.duckdb", read_only=True) as connection:
        yield lambda sql: connection.execute(sql).fetchall()


@pytest.fixture(scope="module")
def old_python(folder):
    """DuckDB 1.1 has no build for our Python, so it runs on the system's."""
    python = shutil.which("python3", path=os.defpath)
    if not python or int(run(python, "-c", "import sys; print(sys.version_info.minor)")) > 13:
        pytest.skip("the system has no Python that DuckDB 1.1 runs on")
    libraries = folder / "libraries"
    packages = ["duckdb==1.1.3", "duckdb-engine==0.17.0", "sqlalchemy==1.4.54"]
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", "--target", libraries, *packages)
    environment = clean_environment() | {"PYTHONPATH": str(libraries)}

    def run_script(script):
        command = [python, "-S", "-W", "ignore", "-c", textwrap.dedent(script)]
        return json.loads(run(*command, folder=folder, environment=environment))

    return run_script


def test_the_build_ends_with_a_few_lines_that_match_the_marts(demo_build, query):
    [(rows,)] = query("select sum(rows_read) from marts.rpt_input_files")
    [(last_day,)] = query("select max(sale_date) from marts.fct_sales")
    [(skcs,)] = query("select count(distinct skc) from marts.fct_forecast_skc_weekly")
    [(wape,)] = query(
        "select wape from marts.rpt_model_scores where level = 'skc_weekly' and model = 'published'"
    )
    for words in (
        f"{rows:,} rows",
        f"to {last_day}",
        f"fct_forecast_skc_weekly {skcs} series, 12 weeks error {wape:.0%}",
        "synthetic",
    ):
        assert words in " ".join(demo_build.output.split())
    assert len(demo_build.output.splitlines()) < 25


def test_the_history_holds_every_level_that_is_published(query):
    kept = query("select level, count(*) from marts.fct_forecast_history group by all order by all")
    assert kept == query("""
        select level, count(*) from marts.fct_model_forecasts
        where model = 'published' and is_live
        group by all order by all
    """)


def test_every_mart_is_a_table_and_it_and_its_columns_are_described(query):
    marts = set(PUBLIC)
    described = query(
        "select table_name from duckdb_tables() where schema_name = 'marts' and comment != ''"
    )
    assert {name for (name,) in described} == marts
    undescribed = query("""
        select table_name, column_name from duckdb_columns()
        where schema_name = 'marts' and coalesce(comment, '') = ''
    """)
    assert undescribed == []


@pytest.mark.parametrize("path", sorted(PROJECT.glob("analyses/*.sql")), ids=lambda path: path.stem)
def test_each_example_question_has_an_answer(query, path):
    sql = jinja2.Template(path.read_text("utf-8")).render(ref=lambda mart: f"marts.{mart}")
    needs_two_forecasts = path.stem == "biggest_forecast_changes"
    assert bool(query(sql)) != needs_two_forecasts


def test_duckdb_1_1_reads_every_table(query, old_python):
    version, rows = old_python(_OLD_CLIENT)
    assert version == "1.1.3"
    tables = query("select schema_name || '.' || table_name from duckdb_tables()")
    assert rows == {table: query(f"select count(*) from {table}")[0][0] for (table,) in tables}


def test_supersets_driver_finds_the_marts_and_queries_them(query, old_python):
    columns, units = old_python(_SUPERSET_DRIVER)
    assert {(table, *column) for table in columns for column in columns[table].items()} == set(
        query(
            "select table_name, column_name, comment from duckdb_columns() "
            "where schema_name = 'marts'"
        )
    )
    assert [(units,)] == query("select sum(units) from marts.fct_sales")


def test_every_mart_exports(folder, query):
    environment = {"DEMANDHOUSE_WAREHOUSE": str(folder / "copy.duckdb")}
    assert "synthetic" in CliRunner(env=environment).invoke(main, ["export"]).output
    for (mart,) in query("select table_name from duckdb_tables() where schema_name = 'marts'"):
        exported = f"from '{folder / 'export_copy' / mart}.parquet'"
        assert query(f"from marts.{mart} except all {exported}") == []

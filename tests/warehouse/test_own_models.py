"""The user's own models, beside working tables that are in another file."""

import pytest

PYTHON = 'def model(dbt, session):\n    return dbt.ref("fct_late")\n'
READS_WORKING = "select units from {{ ref('fit_units') }}"
TESTED = """
models:
  - name: mine
    columns:
      - name: units
        data_tests: [{relationships: {arguments: {to: "ref('fit_units')", field: units}}}]
"""


def own(site, files):
    (site.folder / "own_models").mkdir(exist_ok=True)
    for name, text in files.items():
        (site.folder / "own_models" / name).write_text(text)


def test_own_models_may_be_python_and_read_the_last_published_working_tables(new_site):
    site = new_site
    own(site, {"in_python.py": PYTHON, "mine.sql": READS_WORKING})
    site.run("demandhouse dbt build", units=2)
    assert site.rows("from in_python, mine") == [(2, 2)]
    site.fail("demandhouse build", units=13)
    own(site, {"mine.sql": READS_WORKING.replace("units from", "units + 1 as units from")})
    site.run("demandhouse build --select mine")
    assert site.rows("from mine") == [(3,)]


def test_without_working_tables_own_models_and_tests_that_read_them_fail_and_say_why(site):
    own(site, {"mine.sql": "select 99.0 as units", "mine.yml": TESTED, "other.sql": READS_WORKING})
    output = site.fail("demandhouse build --select mine other")
    assert output.count("A working table exists only after a whole build here") == 2


def test_a_view_of_a_working_table_is_refused(site):
    own(site, {"mine.sql": "{{ config(materialized='view') }}" + READS_WORKING})
    before = site.file.read_bytes()
    assert "Your view main.mine reads a working table" in site.fail("demandhouse build")
    assert site.file.read_bytes() == before


def test_an_earlier_release_s_working_tables_go_before_anything_can_read_them(site):
    site.execute("""
        create schema staging;
        create table staging.stg_bulk as select 'stale' as noise;
        create table staging.notes as select 'mine';
        insert into meta.relations values ('staging', 'stg_bulk')
    """)
    own(site, {"mine.sql": "from staging.stg_bulk"})
    assert "stg_bulk does not exist" in site.fail("demandhouse build")
    assert site.rows("from staging.notes", site.draft) == [("mine",)]


@pytest.mark.parametrize("command", ["build", "check"])
def test_vars_that_are_no_mapping_get_one_line(site, command):
    assert "--vars must be written like" in site.fail(f"demandhouse {command} --vars weeks=8")

"""A large mart keeps its unchanged rows, and is always what a build from nothing would make."""

import re

import pytest

from support.miniature import Site, assemble

STAGED = """
select day::date as day, code, units::double as units from read_csv('days.csv', all_varchar = true)
"""
MODEL = "select * from {{ ref('stg_days') }}\norder by day, code"
CONTRACT = """
models:
  - name: fct_days
    description: Days.
    config:
      schema: marts
      contract: {enforced: true}
      meta: {renewed_by: day, in_parts_like: stg_days}
    columns:
      - {name: day, data_type: date}
      - {name: code, data_type: varchar}
      - {name: units, data_type: double}
"""
CODE, ALIKE = "store 12|00000177", "store 19|00000127"  # DuckDB gives them one hash.
DAYS = [(f"2025-03-0{day}", CODE, float(day)) for day in (1, 2, 3)]


def build(site, rows, options=""):
    """The first day that was written again, or None if the whole table was."""
    lines = ["day,code,units", *(",".join(map(str, row)) for row in rows)]
    (site.folder / "days.csv").write_text("\n".join(lines), "utf-8")
    site.run(f"dbt build {options}")
    assert site.rows("select * replace (day::varchar as day) from marts.fct_days") == rows
    [sql] = site.project.glob("target/run/**/fct_days.sql")
    stale = re.search(r"delete from .* >= '(.*?)'", sql.read_text("utf-8"))
    return stale and stale[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("renewing")
    project = assemble(folder / "dbt_project")
    (project / "models/staging/stg_days.sql").write_text(STAGED, "utf-8")
    (project / "models/sales/fct_days.sql").write_text(MODEL, "utf-8")
    (project / "models/sales/fct_days.yml").write_text(CONTRACT, "utf-8")
    return Site(project, folder / "site")


def test_rows_are_written_again_from_the_first_day_that_differs(site):
    assert build(site, DAYS) is None
    later = [(f"2025-03-{day}", CODE, 4) for day in range(10, 29)]
    assert build(site, DAYS + later) == "2025-03-10"
    assert build(site, [DAYS[0], ("2025-03-02", ALIKE, 2), DAYS[2]]) == "2025-03-02"
    assert build(site, []) == "2025-03-01"
    assert build(site, DAYS) == "2025-03-01"
    assert build(site, DAYS) == "infinity"

    site.execute(
        "update marts.fct_days set units = 9; insert into marts.fct_days (units) values (1)"
    )
    assert build(site, DAYS) == "2025-03-01"
    for change in ("units set not null", "code type varchar collate nocase"):
        site.execute(f"alter table marts.fct_days alter {change}")
        assert build(site, DAYS) is None
    assert build(site, DAYS, "--full-refresh") is None

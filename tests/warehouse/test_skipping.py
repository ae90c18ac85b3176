"""Plain dbt, on a stage whose data comes and goes."""

import json

import yaml

from support.miniature import Site, assemble

FILES = {
    "int_quotes.sql": "from read_csv('quotes.csv', header = true, columns = {price: double})",
    "int_doubled.sql": "select 2 * price as price from {{ ref('int_quotes') }}",
    "fct_doubled.sql": "from {{ ref('int_doubled') }}",
    "quotes.yml": """
models:
  - name: int_doubled
    data_tests: [{grain: {arguments: {columns: [price]}}}]
  - name: fct_doubled
    description: It's doubled.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [price]}}}]
    columns: [{name: price, data_type: double, description: Twice the quote's.}]
""",
}
COLUMNS = (
    "select column_name, data_type, comment from duckdb_columns() where table_name = 'fct_doubled'"
)


def with_quotes(project):
    (project / "models/quotes").mkdir()
    for name, text in FILES.items():
        (project / "models/quotes" / name).write_text(text, "utf-8")
    config = yaml.safe_load((project / "dbt_project.yml").read_text("utf-8"))
    stages = config["models"]["demandhouse"]
    stages["quotes"] = stages["forecasts"] | {"+meta": {"needs": "int_quotes"}}
    (project / "dbt_project.yml").write_text(yaml.safe_dump(config), "utf-8")
    return project


def test_a_stage_that_loses_its_data_leaves_an_empty_mart_and_skipped_tests(tmp_path):
    site = Site(with_quotes(assemble(tmp_path / "dbt_project")), tmp_path / "site")

    def statuses(quotes, *options):
        (site.folder / "quotes.csv").write_text(quotes, "utf-8")
        assert "Published" in site.run(" ".join(["dbt build", *options]))
        results = json.loads((site.project / "target/run_results.json").read_bytes())["results"]
        return [each["status"] for each in results if "_doubled_price" in each["unique_id"]]

    assert statuses("price\n3\n") == ["pass", "pass"]
    assert site.rows("from marts.fct_doubled") == [(6,)]
    columns = site.rows(COLUMNS)
    assert statuses("price\n", "--no-populate-cache") == ["skipped", "skipped"]
    assert site.rows("from marts.fct_doubled") == []
    assert site.rows(COLUMNS) == columns == [("price", "DOUBLE", "Twice the quote's.")]

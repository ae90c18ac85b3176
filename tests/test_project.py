"""The dbt project's shape, from the manifest of the demo's build, and its worked examples."""

import json
import re
import shutil
import sys

import duckdb
import pytest

from demandhouse.warehouse.folder_models import PUBLIC
from demandhouse.warehouse.location import STAGES, Warehouse
from demandhouse.warehouse.working_tables import WorkingTables
from support.builds import clean_environment, run
from support.models import PROJECT


@pytest.fixture(scope="module")
def manifest(demo_build):
    target = Warehouse(demo_build.warehouse).work_folder / "target"
    return json.loads((target / "manifest.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def models(manifest):
    return {key: node for key, node in manifest["nodes"].items() if key.startswith("model.")}


def test_a_model_refers_only_to_its_own_stage_and_earlier_ones(models):
    stage = {key: STAGES.index(node["fqn"][1]) for key, node in models.items()}
    assert set(stage.values()) == set(range(len(STAGES)))
    references = [(key, parent) for key in models for parent in models[key]["depends_on"]["nodes"]]
    assert [(key, parent) for key, parent in references if stage[parent] > stage[key]] == []


def test_a_stage_s_models_all_wait_for_the_one_that_it_needs(models):
    def ancestors(key):
        parents = set(models[key]["depends_on"]["nodes"])
        return parents.union(
            *(ancestors(each) for each in parents if models[each]["meta"].get("needs"))
        )

    needs = {key: node["meta"]["needs"] for key, node in models.items() if "needs" in node["meta"]}
    assert len(set(needs.values())) == 3
    for key, needed in needs.items():
        assert f"model.demandhouse.{needed}" in {key, *ancestors(key)}
    outside = (node for key, node in models.items() if key not in needs)
    assert not {parent for node in outside for parent in node["depends_on"]["nodes"]} & set(needs)


def test_the_public_tables_and_no_others_are_in_marts_under_contract(models):
    in_marts = [node for node in models.values() if node["schema"] == "marts"]
    assert sorted(node["name"] for node in in_marts) == PUBLIC
    assert all(node["contract"]["enforced"] for node in in_marts if node["language"] == "sql")


def test_public_python_tables_are_as_their_yaml_says(models, demo_build):
    """dbt enforces no contract on a Python model."""
    nodes = [node for node in models.values() if node["language"] == "python"]
    public = [node for node in nodes if node["schema"] == "marts"]
    assert public
    stored = """
        select column_name, data_type, columns.comment, tables.comment
        from duckdb_columns() as columns join duckdb_tables() as tables using (table_oid)
        where tables.schema_name = 'marts' and tables.table_name = ? order by column_index
    """
    with duckdb.connect(demo_build.warehouse, read_only=True) as connection:
        for node in public:
            assert connection.execute(stored, [node["name"]]).fetchall() == [
                (
                    name,
                    str(duckdb.sqltype(each["data_type"])),
                    each["description"],
                    node["description"],
                )
                for name, each in node["columns"].items()
            ]


def test_only_the_table_of_levels_and_public_tables_name_a_level():
    package = PROJECT.parent / "python_models/demandhouse"
    sources = [*PROJECT.glob("models/**/*.sql"), *PROJECT.glob("models/**/*.py")]
    sources += [
        path for name in ("fitting", "forecasting") for path in (package / name).rglob("*.py")
    ]
    level = re.compile(r"""['"](store_skc|skc|subcategory)_(daily|weekly|monthly)['"]""")
    naming = {path.stem for path in sources if level.search(path.read_text("utf-8"))}
    assert naming - set(PUBLIC) == {"int_levels"}


def test_the_worked_examples_pass_and_are_no_part_of_a_user_s_build(demo_build, manifest, tmp_path):
    assert manifest["unit_tests"] == {}
    # dbt reads their inputs' types from the working tables.
    shutil.copy(demo_build.warehouse, tmp_path)
    copy = Warehouse(tmp_path / demo_build.warehouse.name)
    copy.make_work_folder()
    tables = WorkingTables(copy)
    shutil.copytree(
        WorkingTables(Warehouse(demo_build.warehouse)).published.parent, tables.draft.parent
    )
    with duckdb.connect(copy.path, read_only=True) as connection:
        tables.mark(connection)
    tables.publish()
    output = run(
        *(sys.executable, "-m", "demandhouse", "dbt", "test", "--select", "test_type:unit"),
        folder=tmp_path,
        environment=clean_environment() | {"DEMANDHOUSE_UNIT_TESTS": "1"},
    )
    examples = sum(
        path.read_text("utf-8").count("    given:") for path in PROJECT.glob("models/**/*.yml")
    )
    assert f"PASS={examples + 1} " in output  # and the hook that ends every run

"""The manual agrees with the code, its links lead somewhere, and its examples work."""

import re
from pathlib import Path

import duckdb
import pytest
import yaml

from demandhouse.config.load import load_config
from demandhouse.config.settings import Settings
from demandhouse.config.table_options import FolderOptions
from demandhouse.warehouse.in_memory import SOURCES
from demandhouse.warehouse.location import STAGES
from support.models import Models

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
_BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")


def prose(page):
    return _BLOCK.sub("", page.read_text("utf-8"))


def examples(language, pages=PAGES):
    blocks = [block for page in pages for block in _BLOCK.findall(page.read_text("utf-8"))]
    return [text for kind, text in blocks if kind == language]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def reference(kind):
    """Each name in the tables of settings or options, with its default and its third cell."""
    listed = []
    for table in re.findall(rf"(?m)^\| {kind} .*\n.*\n((?:\|.*\n)+)", prose(DOCS / "settings.md")):
        for row in table.splitlines():
            names, default, third = (cell.strip() for cell in row.split("|")[1:4])
            value = None if default == "unset" else yaml.safe_load(default.strip("`"))
            listed += [(name, (value, third)) for name in re.findall(r"`(\w+)`", names)]
    assert len(listed) == len(dict(listed)), "A name is listed twice."
    return dict(listed)


def allowed_range(field):
    bounds = [
        getattr(rule, key) for key in ("ge", "le") for rule in field.metadata if hasattr(rule, key)
    ]
    return " to ".join(f"{bound:,}" for bound in bounds) if len(bounds) == 2 else ""


def test_every_setting_is_listed_with_its_default_and_range():
    defaults = Settings().model_dump(mode="json")
    assert reference("setting") == {
        name: (defaults[name], allowed_range(field))
        for name, field in Settings.model_fields.items()
    }


def test_every_option_of_a_table_is_listed_with_its_default():
    tables = FolderOptions().model_dump()
    listed = reference("option")
    assert listed.pop("ignore")[0] == tables.pop("ignore")
    assert tables == {
        table: {
            name: default
            for name, (default, homes) in listed.items()
            if homes == "any" or table in homes.split(", ")
        }
        for table in tables
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name}" not in readme] == []


def test_pages_that_the_code_names_exist():
    named = {
        page
        for folder in ("python_models", "dbt_project/models", "dbt_project/macros", "benchmarks")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".sql", ".yml", ".html")
        for page in re.findall(r"docs/[\w-]+\.md", path.read_text("utf-8"))
    }
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_every_rule_has_a_reason_and_names_the_models_that_hold_it():
    rules = re.findall(r"(?m)^- \*\*.*(?:\n  \S.*)*", prose(DOCS / "rules.md"))
    assert rules
    for rule in rules:
        ending = re.search(r"Why: .* \(([^()]+)\)$", " ".join(rule.split()))
        assert ending, rule
        assert {name.strip("`") for name in ending[1].split(", ")} <= set(SOURCES), rule


def test_the_diagram_shows_every_stage_and_flows_forwards():
    [diagram] = examples("mermaid", [DOCS / "stages.md"])
    assert set(re.findall(r'(\w+)\["', diagram)) == set(STAGES)
    order = ("files", *STAGES)
    for line in re.sub(r"\(?\[.*?\]\)?", "", diagram).splitlines():
        if "-->" in line:
            *parents, child = re.findall(r"\w+", line)
            assert max(map(order.index, parents)) < order.index(child), line


@pytest.mark.parametrize("text", examples("yaml"))
def test_examples_of_the_settings_file_are_valid(tmp_path, text):
    (tmp_path / "demandhouse.yml").write_text(text, "utf-8")
    load_config(tmp_path, {})


def test_the_sample_reads_as_the_first_page_shows_it():
    sample = DOCS / "synthetic-shop"
    sales, stock = examples("csv", [DOCS / "getting-started.md"])
    assert (sample / "sales.csv").read_text("utf-8").startswith(sales)
    assert (sample / "stock.csv").read_text("utf-8") == stock
    assert Models(sample).value("select sum(rows_loaded) from {rpt_input_files}") == 500


def test_example_queries_run_on_the_demo(demo_build):
    # Those that write, or that are dbt models, need more than a read-only connection.
    queries = [text for text in examples("sql") if "{{" not in text and "update " not in text]
    with duckdb.connect(demo_build.warehouse, read_only=True) as connection:
        for query in queries:
            connection.execute(query).fetchall()

"""A user's first two weeks, in a clean environment: from a wheel, and then from a git URL."""

import shutil
import sys
import venv
import zipfile
from datetime import date

import duckdb
import pandas as pd
import pytest

from support.builds import clean_environment, run
from support.models import PROJECT
from support.shops import selling

CHECKOUT = PROJECT.parent
_SOURCES = ["pyproject.toml", "README.md", "LICENSE", ".gitignore", "python_models", "dbt_project"]


class User:
    def __init__(self, root):
        self.root, self.folder = root, root / "planning"
        self.environment = clean_environment() | {"HOME": str(root / "home")}
        self.environment.pop("PYTHONPATH", None)
        # Compiling the few modules that get imported is far quicker than having pip compile all.
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in ("home", "planning/own_models", "exports"):
            (root / name).mkdir(parents=True)
        venv.create(root / "venv")

    def install(self, *arguments):
        pip = [sys.executable, "-m", "pip", "--python", self.root / "venv" / "bin" / "python"]
        environment = clean_environment() | {"PYTHONPATH": ""}
        run(*pip, "install", "--no-compile", *arguments, environment=environment)

    def export_sales(self, *rows):
        pd.DataFrame(rows).to_csv(self.root / "exports" / "sales.csv", index=False)

    def demandhouse(self, *arguments):
        before = self._files_elsewhere()
        program = self.root / "venv" / "bin" / "demandhouse"
        output = run(program, *arguments, folder=self.folder, environment=self.environment)
        assert self._files_elsewhere() == before
        return output

    def rows(self, sql):
        with duckdb.connect(self.folder / "warehouse.duckdb", read_only=True) as connection:
            return connection.execute(sql).fetchall()

    def _files_elsewhere(self):
        return {
            (path, path.stat().st_mtime_ns)
            for name in ("home", "exports", "venv")
            for path in (self.root / name).rglob("*")
            if path.is_file() and path.suffix != ".pyc"
        }


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)
    [path] = folder.glob("*.whl")
    return path


@pytest.fixture
def git_url(tmp_path):
    """A repository of the files as they are now, committed or not."""
    repository = tmp_path / "repository"
    repository.mkdir()
    for name in _SOURCES:
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copyfile
        copy(CHECKOUT / name, repository / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *command, folder=repository)
    return f"git+{repository.as_uri()}"


def test_the_wheel_carries_the_dbt_project_and_none_of_its_output(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    models = {path.relative_to(CHECKOUT).as_posix() for path in PROJECT.glob("models/**/*.sql")}
    assert {f"demandhouse/{model}" for model in models} <= set(names)
    assert [name for name in names if "/target/" in name or "/logs/" in name] == []


def test_two_weeks_of_builds_from_a_wheel_and_from_git(wheel, git_url, tmp_path):
    user = User(tmp_path)
    (user.folder / "own_models" / "my_total.sql").write_text(
        "select sum(units) as units from {{ ref('fct_sales') }}"
    )
    first_weeks = selling("007", "2025-01-06", "2025-03-30", units=2)
    user.export_sales(*first_weeks)
    user.install("--constraint", CHECKOUT / "constraints.txt", wheel)
    output = user.demandhouse("build", "../exports")
    assert "Sales run from 2025-01-06 to 2025-03-30." in output
    assert "synthetic" not in output
    assert user.rows("from my_total") == [(2 * len(first_weeks),)]
    first_forecast = user.rows("from marts.fct_forecast_history order by all")
    [(next_week,)] = user.rows("select units from marts.fct_forecast_skc_weekly where horizon = 1")
    assert next_week == pytest.approx(14, rel=0.1)

    user.export_sales(*first_weeks, *selling("007", "2025-03-31", "2025-04-06", units=4))
    user.install("--no-deps", "--force-reinstall", git_url)
    assert "2 forecasts kept" in user.demandhouse("build", "--full-refresh")
    kept = "from marts.fct_forecast_history where as_of = '2025-03-30' order by all"
    assert user.rows(kept) == first_forecast
    assert user.rows(
        "select horizon, bias from marts.rpt_history_accuracy where level = 'skc_weekly'"
    ) == [(1, pytest.approx(next_week / 28 - 1))]
    assert user.rows(
        "select as_of, previous_as_of, count(*) from marts.rpt_forecast_changes "
        "where level = 'skc_weekly' group by all"
    ) == [(date(2025, 4, 6), date(2025, 3, 30), 11)]
    written = {path.name for path in user.folder.iterdir()}
    assert written == {
        "warehouse.duckdb",
        "report.html",
        "adjustments.xlsx",
        ".demandhouse",
        "own_models",
    }

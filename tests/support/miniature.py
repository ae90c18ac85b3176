"""Real dbt processes on a project of a few models, with the real plugin, profile and macros."""

import itertools
import json
import multiprocessing
import shlex
import shutil
import time
from pathlib import Path

import duckdb
import yaml

from demandhouse.warehouse.location import STAGES
from support.builds import clean_environment
from support.models import PROJECT
from support.plan import follow

TESTS = Path(__file__).resolve().parents[1]
# Importing dbt takes as long as a miniature build, so the processes fork from one that has.
_PROCESSES = multiprocessing.get_context("forkserver")
# That process looks for modules in the working folder, which is the checkout.
_PROCESSES.set_forkserver_preload(["tests.support.warm_start"])
_SHARED = [
    "*.yml",
    "macros/**/*.sql",
    "tests/generic/grain.sql",
    "models/raw/raw_settings.py",
    "models/sales/rpt_build_info.*",
    "models/forecasts/int_build_forecast.*",
    "models/forecasts/fct_forecast_archive.*",
    "models/forecasts/fct_forecast_history.*",
    "models/forecasts/rpt_kept_forecasts.*",
]


def assemble(project):
    shutil.copytree(TESTS / "warehouse" / "miniature", project)
    for path in (path for pattern in _SHARED for path in PROJECT.glob(pattern)):
        copy = project / path.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    # dbt warns of a configured folder that holds no model.
    config = yaml.safe_load((project / "dbt_project.yml").read_text("utf-8"))
    del config["unit_tests"]
    for stage in STAGES:
        if not (project / "models" / stage).exists():
            del config["models"]["demandhouse"][stage]
    (project / "dbt_project.yml").write_text(yaml.safe_dump(config), "utf-8")
    return project


def build_whole(folder, data):
    """The output of `demandhouse build` on the real project, less the wait for dbt to load."""
    # A forked process would wait for its fitting processes as it ends, so have none.
    return Site(PROJECT, folder).run(f"demandhouse build {data} --vars '{{threads: 1}}'", data=None)


class Site:
    """A user's folder, with a warehouse and a data folder named by relative paths."""

    def __init__(self, project, folder):
        self.project, self.folder = project, folder
        self.file = folder / "warehouse.duckdb"
        self.draft = folder / ".demandhouse" / "warehouse" / "warehouse.duckdb"
        self._runs = itertools.count()
        (folder / "data").mkdir(parents=True, exist_ok=True)

    def start(self, command, data="data", **plan):
        environment = clean_environment() | {
            "PLAN": json.dumps(plan),
            "DBT_PROJECT_DIR": str(self.project),
            "DBT_PROFILES_DIR": str(self.project),
            "DBT_USE_COLORS": "false",
            "DEMANDHOUSE_WAREHOUSE": "warehouse.duckdb",
            "DEMANDHOUSE_DATA": data or "",
            "TZ": "Asia/Shanghai",
        }
        output = self.folder / f"output_{next(self._runs)}.txt"
        arguments = (shlex.split(command), self.folder, environment, output)
        process = _PROCESSES.Process(target=follow, args=arguments)
        process.start()
        process.output = output
        while plan.get("pause_at") and not (self.folder / "paused").exists():
            assert process.is_alive(), process.output.read_text("utf-8")
            time.sleep(0.05)
        return process

    def release(self):
        (self.folder / "paused").unlink()

    def finish(self, process, *, succeeds=True):
        process.join(timeout=600)
        process.kill()
        output = process.output.read_text("utf-8")
        assert (process.exitcode == 0) == succeeds, output
        assert "Traceback" not in output, output
        return output

    def run(self, command, **options):
        return self.finish(self.start(command, **options))

    def fail(self, command, **options):
        return self.finish(self.start(command, **options), succeeds=False)

    def rows(self, sql, file=None):
        with duckdb.connect(file or self.file, read_only=True) as connection:
            return connection.execute(sql).fetchall()

    def units(self, file=None):
        """What a mart built before fitting holds, and what one built after it holds."""
        [pair] = self.rows("select a.units, b.units from marts.fct_early a, marts.fct_late b", file)
        return pair

    def execute(self, sql):
        with duckdb.connect(self.file) as connection:
            connection.execute(sql)

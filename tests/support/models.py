"""Runs the dbt project's own SQL and Python models in memory, without dbt's start-up cost."""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import duckdb
import jinja2

from demandhouse.config.load import load_config

PROJECT = Path(__file__).resolve().parents[2] / "dbt_project"
SOURCES = {
    path.stem: path
    for folder in ("models", "tests", "analyses")
    for path in (PROJECT / folder).rglob("*")
    if path.suffix in (".sql", ".py")
}
PUBLIC = sorted(name for name in SOURCES if name.startswith(("dim_", "fct_", "rpt_")))


@cache
def _jinja():
    environment = jinja2.Environment(extensions=["jinja2.ext.do"])
    # Macros call each other across files, as they do in dbt.
    macros = "\n".join(path.read_text("utf-8") for path in (PROJECT / "macros").rglob("*.sql"))
    return environment, macros


@cache
def _template(name):
    environment, macros = _jinja()
    return environment.from_string(macros + SOURCES[name].read_text("utf-8"))


class Models:
    """A data folder and settings. Each model is built, with its parents, when first asked for."""

    def __init__(self, folder, **settings):
        self.connection = duckdb.connect()
        self.connection.execute("set enable_progress_bar = false")
        self._built = set()
        settings = {"threads": 1} | settings  # Worker processes would take longer to start.
        self.given("raw_settings", load_config(Path(folder), settings).to_table())

    def given(self, name, rows):
        """Stand a query, DataFrame or Arrow table in for a model."""
        if isinstance(rows, str):
            self.connection.execute(f"create table {name} as {rows}")
        else:
            self.connection.register("given_rows", rows)
            self.connection.execute(f"create table {name} as from given_rows")
            self.connection.unregister("given_rows")
        self._built.add(name)

    def forget(self, *names):
        """Drop these models, so that they can be given or built again."""
        for name in self._built.intersection(names):
            self.connection.execute(f"drop table {name}")
        self._built.difference_update(names)

    def ref(self, name):
        if name not in self._built:
            self.given(name, self._run(name))
        return name

    def query(self, sql):
        """Run SQL that names models as `{name}`."""
        return self.connection.sql(sql.format_map(_Refs(self)))

    def rows(self, sql):
        return self.query(sql).fetchall()

    def value(self, sql):
        [(value,)] = self.rows(sql)
        return value

    def frame(self, name):
        return self.query(f"from {{{name}}} order by all").df()

    def _run(self, name):
        if SOURCES[name].suffix == ".sql":
            return _template(name).render(ref=self.ref, config=lambda **_: "")
        dbt = SimpleNamespace(
            ref=lambda parent: self.connection.table(self.ref(parent)), config=lambda **_: None
        )
        return runpy.run_path(str(SOURCES[name]))["model"](dbt, self.connection)


class _Refs:
    def __init__(self, models):
        self._models = models

    def __getitem__(self, name):
        return self._models.ref(name)

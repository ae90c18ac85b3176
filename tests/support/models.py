"""The dbt project's models, run in memory on a data folder."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from demandhouse.config.load import load_config
from demandhouse.warehouse.in_memory import SOURCES, InMemory

PROJECT = Path(__file__).resolve().parents[2] / "dbt_project"
PUBLIC = sorted(name for name in SOURCES if name.startswith(("dim_", "fct_", "rpt_")))


class Models(InMemory):
    """A data folder and settings. Models that are given one `work_folder` share its cache."""

    def __init__(self, folder, work_folder=None, **settings):
        self._scratch = TemporaryDirectory()
        super().__init__(work_folder or Path(self._scratch.name))
        settings = {"threads": 1} | settings  # Worker processes would take longer to start.
        self.given("raw_settings", load_config(Path(folder), settings).to_table())

    def ref(self, name):
        """A working model's grain is tested here, each time it is built, and not by users."""
        is_new = name not in self._built
        super().ref(name)
        if is_new and name not in self._empty and (grain := _grains().get(name)):
            repeated = f"select {', '.join(grain)} from {name} group by all having count(*) > 1"
            assert self.connection.sql(repeated).fetchall() == [], f"{name} has repeated rows."
        return name

    def forget(self, *names):
        """Drop these models, so that they can be given or built again."""
        views = self.connection.sql("select view_name from duckdb_views()").fetchall()
        for name in self._built.intersection(names):
            self.connection.execute(f"drop {'view' if (name,) in views else 'table'} {name}")
        self._built.difference_update(names)

    def editable(self, name):
        """The name of a model, as a table even if it is a view."""
        rows = self.connection.table(self.ref(name)).to_arrow_table()
        self.forget(name)
        self.given(name, rows)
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


@cache
def _grains():
    files = (
        path for path in PROJECT.glob("models/**/*.yml") if "grain: [" in path.read_text("utf-8")
    )
    described = (yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) for path in files)
    return {
        model["name"]: model.get("config", {}).get("meta", {}).get("grain")
        for each in described
        for model in each["models"]
    }


class _Refs:
    def __init__(self, models):
        self._models = models

    def __getitem__(self, name):
        return self._models.ref(name)

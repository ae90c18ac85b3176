"""The dbt project's models, run in memory on a data folder."""

from functools import cache
from pathlib import Path

import yaml

from demandhouse.warehouse.folder_models import FolderModels

PROJECT = Path(__file__).resolve().parents[2] / "dbt_project"


class Models(FolderModels):
    def __init__(self, folder, work_folder=None, **settings):
        # Worker processes would take longer to start.
        super().__init__(Path(folder), work_folder, **{"threads": 1} | settings)

    def ref(self, name):
        """A working model's grain is tested here, each time it is built, and not by users."""
        is_new = name not in self._built
        super().ref(name)
        if is_new and name not in self._empty and (grain := _grains().get(name)):
            repeated = f"select {', '.join(grain)} from {name} group by all having count(*) > 1"
            assert self.connection.sql(repeated).fetchall() == [], f"{name} has repeated rows."
        return name

    def editable(self, name):
        """The name of a model, as a table even if it is a view."""
        rows = self.connection.table(self.ref(name)).to_arrow_table()
        self.forget(name)
        self.given(name, rows)
        return name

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

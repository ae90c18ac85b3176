"""The models of one data folder, in memory, for code that queries them."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from demandhouse.config.load import load_config
from demandhouse.warehouse.in_memory import SOURCES, InMemory

PUBLIC = sorted(name for name in SOURCES if name.startswith(("dim_", "fct_", "rpt_")))


class FolderModels(InMemory):
    """Those that are given one `work_folder` share its cache."""

    def __init__(self, folder: Path, work_folder: Path | None = None, /, **settings: Any) -> None:
        self._scratch = TemporaryDirectory(prefix="demandhouse-")
        super().__init__(work_folder or Path(self._scratch.name))
        self.given("raw_settings", load_config(folder, settings, source="settings").to_table())

    def query(self, sql: str) -> duckdb.DuckDBPyRelation:
        """Run SQL that names models as `{name}`."""
        return self.connection.sql(sql.format_map(self))

    def forget(self, *names: str) -> None:
        """Drop these models, so that they can be given or built again."""
        views = self.connection.sql("select view_name from duckdb_views()").fetchall()
        for name in self._built.intersection(names):
            self.connection.execute(f"drop {'view' if (name,) in views else 'table'} {name}")
        self._built.difference_update(names)

    def __getitem__(self, name: str) -> str:
        return self.ref(name)

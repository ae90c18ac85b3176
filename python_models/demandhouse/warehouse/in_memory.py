"""Runs the dbt project's own SQL and Python models in memory, without dbt's start-up cost."""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from uuid import uuid4

import duckdb
import jinja2

from demandhouse.warehouse.project import PROJECT
from demandhouse.warehouse.storing import store

SOURCES = {
    path.stem: path
    for folder in ("models", "tests", "analyses")
    for path in (PROJECT / folder).rglob("*")
    if path.suffix in (".sql", ".py")
}
_JINJA = jinja2.Environment(extensions=["jinja2.ext.do"])


class InMemory:
    """Each model is built, with its parents, when first asked for. raw_settings must be given."""

    def __init__(self, work_folder: Path) -> None:
        spill = work_folder / f"spill-{uuid4().hex}"
        self.connection = duckdb.connect(config={"temp_directory": str(spill)})
        self.connection.execute("set enable_progress_bar = false; set TimeZone = 'UTC'")
        self._built: set[str] = set()
        self._context = vars(_macros().make_module({"ref": self._named})) | {"ref": self._named}

    def given(self, name: str, rows: Any) -> None:
        """Stand a query, or anything that a Python model may return, in for a model."""
        if isinstance(rows, str):
            self.connection.execute(f"create table {name} as {rows}")
        else:
            store(self.connection, name, rows)
        self._built.add(name)

    def ref(self, name: str) -> str:
        if name in self._built:
            return name
        if SOURCES[name].suffix == ".py":
            dbt = SimpleNamespace(
                ref=lambda parent: self.connection.table(self.ref(parent)), config=dict
            )
            self.given(name, runpy.run_path(str(SOURCES[name]))["model"](dbt, self.connection))
            return name
        query, config = self.compiled(name)
        kind = "view" if config.get("materialized") in ("view", "ephemeral") else "table"
        self.connection.execute(f"create {kind} {name} as {query}")
        self._built.add(name)
        return name

    def compiled(self, name: str) -> tuple[str, dict[str, Any]]:
        """A SQL model's query, and what it gives to `config`. This builds its parents."""
        config: dict[str, Any] = {}
        query = _template(name).render(
            self._context, config=lambda **given: config.update(given) or ""
        )
        return query, config

    def _named(self, parent: str) -> str:
        """What a SQL model reads in place of `ref(parent)`."""
        return self.ref(parent)


@cache
def _macros() -> jinja2.Template:
    # As one text, since they call each other across files. Those in subfolders are dbt's alone.
    paths = sorted((PROJECT / "macros").glob("*.sql"))
    return _JINJA.from_string("\n".join(path.read_text("utf-8") for path in paths))


@cache
def _template(name: str) -> jinja2.Template:
    return _JINJA.from_string(SOURCES[name].read_text("utf-8"))

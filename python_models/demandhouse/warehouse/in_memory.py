"""Runs the dbt project's own SQL and Python models in memory, without dbt's start-up cost."""

import re
import runpy
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from uuid import uuid4

import duckdb
import jinja2

from demandhouse.errors import UserError
from demandhouse.warehouse.emptiness import is_surely_empty
from demandhouse.warehouse.project import PROJECT
from demandhouse.warehouse.stored import quoted
from demandhouse.warehouse.storing import store

SOURCES = {
    path.stem: path
    for folder in ("models", "tests", "analyses")
    for path in (PROJECT / folder).rglob("*")
    if path.suffix in (".sql", ".py")
}
_JINJA = jinja2.Environment(extensions=["jinja2.ext.do"])
# The columns of each model that has been without rows, by its shape. Binding them again is slow.
_COLUMNS: dict[int, str] = {}


class InMemory:
    """Each model is built, with its parents, when first asked for. raw_settings must be given."""

    def __init__(self, work_folder: Path) -> None:
        spill = work_folder / f"spill-{uuid4().hex}"
        self.connection = duckdb.connect(config={"temp_directory": str(spill)})
        self.connection.execute("set enable_progress_bar = false; set TimeZone = 'UTC'")
        self._built: set[str] = set()
        self._empty: set[str] = set()
        # Equal only where the columns are: a hash of a query and its parents' shapes.
        self._shapes: dict[str, int] = {}
        self._context = vars(_macros().make_module({"ref": self._named})) | {"ref": self._named}

    def given(self, name: str, rows: Any) -> None:
        """Stand a query, or anything that a Python model may return, in for a model."""
        if isinstance(rows, str):
            self.connection.execute(f"create table {name} as {rows}")
        else:
            store(self.connection, name, rows)
        table = self.connection.table(name)
        self._shapes[name] = hash((*table.columns, *map(str, table.types)))
        self._note(name, is_empty=not table.limit(1).project("1").fetchall())

    def ref(self, name: str) -> str:
        if name in self._built:
            return name
        if SOURCES[name].suffix == ".py":
            dbt = SimpleNamespace(
                ref=lambda parent: self.connection.table(self.ref(parent)), config=dict
            )
            self.given(name, _function(name)(dbt, self.connection))
            return name
        query, config = self.compiled(name)
        parents = _words(query) & self._built
        self._shapes[name] = hash((query, *(self._shapes[parent] for parent in sorted(parents))))
        empty = parents & self._empty
        if is_empty := is_surely_empty(query, empty) and self._are_still_empty(empty):
            self._create_empty(name, query)
        elif config.get("materialized") in ("view", "ephemeral"):
            self.connection.execute(f"create view {name} as {query}")
        else:
            is_empty = self.connection.execute(f"create table {name} as {query}").fetchone() == (0,)
        self._note(name, is_empty=is_empty)
        return name

    def table(self, name: str) -> duckdb.DuckDBPyRelation:
        """Raises UserError where a model refuses the input."""
        try:
            return self.connection.table(self.ref(name))
        except duckdb.InvalidInputException as error:  # A model's own call of error().
            raise UserError(str(error).removeprefix("Invalid Input Error: ")) from None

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

    def _note(self, name: str, *, is_empty: bool) -> None:
        self._built.add(name)
        (self._empty.add if is_empty else self._empty.discard)(name)

    def _are_still_empty(self, names: frozenset[str]) -> bool:
        """The caller may have added rows since."""
        rows = " union all ".join(f"select 1 from {name}" for name in names)
        return not self.connection.execute(f"{rows} limit 1").fetchall()

    def _create_empty(self, name: str, query: str) -> None:
        if columns := _COLUMNS.get(self._shapes[name]):
            self.connection.execute(f"create table {name} ({columns})")
            return
        self.connection.execute(f"create table {name} as from ({query}\n) limit 0")
        described = self.connection.execute(f"describe {name}").fetchall()
        _COLUMNS[self._shapes[name]] = ", ".join(f"{quoted(row[0])} {row[1]}" for row in described)


@cache
def _words(query: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", query))


@cache
def _function(name: str) -> Callable[..., Any]:
    return runpy.run_path(str(SOURCES[name]))["model"]


@cache
def _macros() -> jinja2.Template:
    # As one text, since they call each other across files. Those in subfolders are dbt's alone.
    paths = sorted((PROJECT / "macros").glob("*.sql"))
    return _JINJA.from_string("\n".join(path.read_text("utf-8") for path in paths))


@cache
def _template(name: str) -> jinja2.Template:
    return _JINJA.from_string(SOURCES[name].read_text("utf-8"))

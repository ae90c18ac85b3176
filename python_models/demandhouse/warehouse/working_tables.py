"""The file of working tables, which stays beside the warehouse and is no part of it."""

import shutil
from contextlib import suppress
from pathlib import Path

import duckdb

from demandhouse.errors import UserError
from demandhouse.warehouse.location import SHARDS, WORKING, Warehouse, private_folder_in
from demandhouse.warehouse.stored import has_table, quoted

_SCHEMAS = ("staging", "intermediate", "fitting")


class WorkingTables:
    """Those of the draft, and those of the published build, which only a later one replaces."""

    def __init__(self, warehouse: Warehouse) -> None:
        private = private_folder_in(warehouse.work_folder)
        self._shards = private / SHARDS
        self.draft = private / "draft" / f"{WORKING}.duckdb"
        self.published = private / "published" / f"{WORKING}.duckdb"

    def copy_those_of(self, warehouse: duckdb.DuckDBPyConnection) -> None:
        """Start the draft's from the published ones, unless they are gone."""
        if self._are_of(warehouse):
            shutil.copytree(self.published.parent, self.draft.parent)

    def discard(self) -> None:
        shutil.rmtree(self.draft.parent, ignore_errors=True)

    def discard_shards(self) -> None:
        shutil.rmtree(self._shards, ignore_errors=True)

    def attach(self, draft: duckdb.DuckDBPyConnection) -> None:
        # No other program reads it, and the newest format is the quickest to write.
        self.draft.parent.mkdir(exist_ok=True)
        draft.execute(f"attach {_text(self.draft)} as {WORKING} (storage_version 'latest')")

    def are_in(self, draft: duckdb.DuckDBPyConnection) -> bool:
        query = "select count(*) > 0 from duckdb_tables() where database_name = ?"
        return draft.execute(query, [WORKING]).fetchall()[0][0]

    def mark(self, draft: duckdb.DuckDBPyConnection) -> None:
        """Note which build they are of, before the draft is closed."""
        self.draft.parent.mkdir(exist_ok=True)
        _mark_of(self.draft).write_text(self._build(draft), "utf-8")

    def publish(self) -> None:
        shutil.rmtree(self.published.parent, ignore_errors=True)
        self.draft.parent.replace(self.published.parent)

    def read_with(self, warehouse: duckdb.DuckDBPyConnection) -> None:
        """Lets a connection to the warehouse name the working tables by their schemas."""
        warehouse.execute(f"attach {_text(self.published)} as {WORKING} (read_only)")
        path = ",".join(["main", *(f"{WORKING}.{schema}" for schema in _SCHEMAS)])
        warehouse.execute("set search_path = ?", [path])

    def _are_of(self, warehouse: duckdb.DuckDBPyConnection) -> bool:
        """False once the warehouse has been restored or moved, or their files are gone."""
        with suppress(OSError, duckdb.Error):
            if _mark_of(self.published).read_bytes() == self._build(warehouse).encode():
                with duckdb.connect(self.published, read_only=True) as tables:
                    views = "select schema_name, view_name from duckdb_views() where not internal"
                    for schema, name in tables.sql(views).fetchall():
                        tables.sql(f"select count(*) from {schema}.{name}").fetchall()
                return True
        return False

    def _build(self, warehouse: duckdb.DuckDBPyConnection) -> str:
        if not has_table(warehouse, "raw", "raw_settings"):
            return ""
        # Some are views, which name their files in full.
        query = "select md5(settings::varchar) from raw.raw_settings as settings"
        return f"{self.published} {warehouse.execute(query).fetchall()}"


def refuse_views_of_working_tables(draft: duckdb.DuckDBPyConnection) -> None:
    query = """
        select schema_name || '.' || view_name from duckdb_views()
        where database_name = current_database() and ? in sql order by all
    """
    if views := [name for (name,) in draft.execute(query, [f"{WORKING}."]).fetchall()]:
        raise UserError(
            f"Your view {views[0]} reads a working table, which readers of the warehouse can't. "
            "Make it a table, or read a mart. Nothing was published."
        )


def _mark_of(tables: Path) -> Path:
    return tables.with_name("build.txt")


def _text(path: Path) -> str:
    return quoted(str(path), "'")

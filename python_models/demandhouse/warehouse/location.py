"""Where a warehouse and its working files are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from demandhouse.errors import UserError
from demandhouse.paths import require_text
from demandhouse.warehouse.access import narrow_folder

WAREHOUSE_VARIABLE = "DEMANDHOUSE_WAREHOUSE"
WORK_FOLDERS = ".demandhouse"
CACHE, SHARDS = "cache", "shards"  # in the private folder
WORKING = "demandhouse_working"  # the database of working tables, as dbt_project.yml names it
# The folders of the dbt project's models. Data flows from each to those after it.
STAGES = (
    *("raw", "staging", "availability", "sales", "methods"),
    *("series", "fitting", "forecasts", "supply", "finance"),
    *("holidays", "quotes", "regional", "quality"),
)
_DEFAULT_NAME = "warehouse.duckdb"
_FOLDER_PLACEHOLDER = "$WAREHOUSE_FOLDER"  # in profiles.yml
_SCHEMAS = ("raw", "staging", "intermediate", "fitting", "marts")
# DuckDB names a database after its file, so in marts.duckdb `marts.fct_sales` is ambiguous.
_TAKEN_NAMES = {
    *(*_SCHEMAS, WORKING, "meta"),
    *("main", "temp", "system", "information_schema", "pg_catalog"),
}


def work_folder_of(warehouse: Path) -> Path:
    # Beside a link's target, since a rename is atomic only within one file system.
    target = warehouse.resolve()
    return target.parent / WORK_FOLDERS / target.stem


def private_folder_in(work_folder: Path) -> Path:
    """For the data that outlasts a build there. Closing the warehouse would not close that."""
    folder = work_folder / f"user-{getattr(os, 'getuid', lambda: 0)()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


@dataclass(frozen=True)
class Warehouse:
    path: Path

    def __post_init__(self) -> None:
        require_text(self.path)
        if self.path.suffix not in (".duckdb", ".db") or self.path.is_dir():
            raise UserError(f"The warehouse must be a .duckdb file, not {self.path}.")
        if self.path.name.lstrip(".").split(".")[0].lower() in _TAKEN_NAMES:
            raise UserError(f"SQL would confuse {self.path.name} with a schema. Use another name.")

    @classmethod
    def from_environment(cls, default_folder: Path = Path()) -> Self:
        return cls._at(Path(os.environ.get(WAREHOUSE_VARIABLE) or default_folder / _DEFAULT_NAME))

    def at_target(self, path: str) -> Self:
        """The warehouse that a dbt target's path names, where this is the default one."""
        return self._at(Path(path.replace(_FOLDER_PLACEHOLDER, str(self.path.parent))))

    @classmethod
    def _at(cls, path: Path) -> Self:
        return cls(path.expanduser().parent.resolve() / path.name)

    @property
    def work_folder(self) -> Path:
        return work_folder_of(self.path)

    @property
    def draft(self) -> Path:
        """The working copy. It has the warehouse's name, because views spell that name out."""
        return self.work_folder / self.path.name

    @property
    def logs(self) -> Path:
        return self.work_folder / "logs"

    @property
    def project(self) -> Path:
        return self.work_folder / "project"

    @property
    def target(self) -> Path:
        return self.work_folder / "target"

    @property
    def own_models(self) -> Path:
        return self.path.parent / "own_models"

    def output(self, name: str) -> Path:
        """A file or folder beside it. For north.duckdb, report.html is report_north.html."""
        path = self.path.with_name(name)
        if self.path.name == _DEFAULT_NAME:
            return path
        return path.with_name(f"{path.stem}_{self.path.name.removesuffix('.duckdb')}{path.suffix}")

    def make_work_folder(self) -> None:
        """The draft, its log, spilled rows, shards and dbt's logs are all behind its access."""
        self.work_folder.mkdir(parents=True, exist_ok=True)
        narrow_folder(self.path, self.work_folder)

    def lock(self) -> BaseFileLock:
        """Keep other builds out for as long as the returned lock is kept, or the process lives."""
        self.make_work_folder()
        lock = FileLock(self.work_folder / "build.lock", is_singleton=True, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UserError(
                f"Another build of {self.path} is running. Wait for it to end, or stop it."
            ) from None
        return lock

    @contextmanager
    def locked(self) -> Iterator[None]:
        lock = self.lock()
        try:
            yield
        finally:
            lock.release(force=True)  # The plugin took it a second time.

"""The working copy that dbt builds in, and its one-step exchange for the published file."""

import os
import shutil
from pathlib import Path

import duckdb

from demandhouse.errors import UserError
from demandhouse.warehouse.access import copy_access
from demandhouse.warehouse.indexes import Index, lift_indexes, restore_indexes
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.migration import migrate
from demandhouse.warehouse.portable import copy_as_portable, is_portable
from demandhouse.warehouse.retired import drop_working_tables
from demandhouse.warehouse.stored import (
    FORMAT_VERSION,
    explain_damage,
    explain_failure_to_open,
    hold_open,
)
from demandhouse.warehouse.working_tables import WorkingTables, refuse_views_of_working_tables

_ATTEMPTS = 5


class Draft:
    """Holds the build lock from its creation, and keeps writers out of the published file."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse = warehouse
        self.path = warehouse.draft
        self._lock = warehouse.lock()
        self.working_tables = WorkingTables(warehouse)
        self._published = warehouse.path.resolve()
        self._published_state = file_state(self._published)
        self._basis = warehouse.work_folder / "basis"
        self._basis_text = ascii((self._published_state, FORMAT_VERSION, self.working_tables.draft))
        self._twin = warehouse.work_folder / "twin"
        self._guard: duckdb.DuckDBPyConnection | None = None
        self._indexes: list[Index] = []

    @property
    def is_resumable(self) -> bool:
        """Whether a run left unpublished tables here, and the warehouse is as it was then."""
        return (
            self.path.exists()
            and self._basis.exists()
            and self._basis.read_text() == self._basis_text
        )

    def resume(self) -> None:
        try:
            duckdb.connect(self.path).close()
        except duckdb.Error as error:
            raise UserError(explain_failure_to_open(self.path, error)) from None

    def start(self, *, with_working_tables: bool = False) -> None:
        """Begin again from the published file, in this release's format."""
        if not with_working_tables:
            self.working_tables.discard_shards()
        if not self._published.exists():
            self._remove()
            return
        # Opened first, so that a refused build leaves the last failed one to inspect.
        with hold_open(self._published) as published:
            copy = _copy if is_portable(published) else copy_as_portable
        self._remove()
        try:
            copy(self._published, self.path)
            with duckdb.connect(self.path) as draft:
                self._indexes = lift_indexes(draft)
                if with_working_tables:
                    self.working_tables.copy_those_of(draft)
                else:
                    drop_working_tables(draft)
                migrate(draft)
        except (OSError, duckdb.Error) as error:
            self._remove()  # Half a copy would keep a full disk full.
            raise UserError(
                explain_damage(self._published, str(error))
                or f"Cannot make a working copy of {self._published}: {error}"
            ) from None
        copy_access(self._published, self.path)
        self.path.chmod(self.path.stat().st_mode | 0o600)  # The warehouse may be read-only.
        # Only now: closing any handle on a file, as copying does, drops a process's lock on it.
        self._guard = hold_open(self._published)

    def keep_for_next_run(self) -> None:
        self._basis.write_text(self._basis_text)

    def forget(self) -> None:
        """The next run begins again from the published file."""
        self._basis.unlink(missing_ok=True)

    def publish(self, connection: duckdb.DuckDBPyConnection) -> None:
        """Close the draft and rename it over the warehouse. Readers keep the file they opened."""
        restore_indexes(connection, self._indexes)
        refuse_views_of_working_tables(connection)
        self.working_tables.mark(connection)
        connection.execute("force checkpoint")
        connection.close()
        self._finish(self.path)
        if file_state(self._published) != self._published_state:
            raise UserError(f"{self._published} was changed during the build. Build again.")
        if self._guard:
            self._guard.close()
        if _wal(self._published).exists():
            self._absorb_log()
        self.working_tables.publish()
        self.path.replace(self._published)
        self.forget()

    def _absorb_log(self) -> None:
        """Have DuckDB move a crashed writer's log into the old file.

        The draft holds what was logged, and beside it the log would ruin it. But deleting the log
        would lose it to a kill before the rename.
        """
        if not self._published.exists():
            _wal(self._published).unlink()
            return
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                with duckdb.connect(self._published) as connection:
                    connection.execute("force checkpoint")
                _wal(self._published).unlink(missing_ok=True)
                return
            except duckdb.Error as error:
                if not attempts_left:
                    raise UserError(explain_failure_to_open(self._published, error)) from None
            # Readers have it locked. They keep that file, and the log fits an exact copy as well.
            hold_open(self._published).close()
            _copy_in_private(self._published, self._twin)
            self._finish(self._twin)
            self._twin.replace(self._published)

    def _finish(self, successor: Path) -> None:
        with successor.open("rb+") as file:
            copy_access(self._published, successor)
            os.fsync(file.fileno())

    def _remove(self) -> None:
        self.working_tables.discard()
        self.forget()
        for path in (self._twin, self.path, _wal(self.path)):
            path.unlink(missing_ok=True)


def file_state(database: Path) -> str:
    """Text that changes whenever the database is written to or replaced."""
    stats = [path.stat() for path in (database, _wal(database)) if path.exists()]
    return repr([(stat.st_ino, stat.st_size, stat.st_mtime_ns) for stat in stats])


def _wal(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")


def _copy(source: Path, destination: Path) -> None:
    _copy_in_private(source, destination)
    if _wal(source).exists():
        _copy_in_private(_wal(source), _wal(destination))


def _copy_in_private(source: Path, destination: Path) -> None:
    destination.touch(0o600)
    shutil.copyfile(source, destination)

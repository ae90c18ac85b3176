"""The working copy that dbt builds in, and its one-step exchange for the published file."""

import os
import shutil
from pathlib import Path

import duckdb

from demandhouse.errors import UserError
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.stored import explain_failure_to_open, open_read_only


class Draft:
    """Holds the build lock from its creation, and keeps writers out of the published file."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse = warehouse
        self.path = warehouse.draft
        self._lock = warehouse.lock()
        self._published = warehouse.path.resolve()
        self._published_state = file_state(self._published)
        self._basis = warehouse.work_folder / "basis"
        self._guard: duckdb.DuckDBPyConnection | None = None

    @property
    def is_resumable(self) -> bool:
        """Whether a run left unpublished tables here, and the warehouse is as it was then."""
        return (
            self.path.exists()
            and self._basis.exists()
            and self._basis.read_text() == self._published_state
        )

    def resume(self) -> None:
        try:
            duckdb.connect(self.path).close()
        except duckdb.Error as error:
            raise UserError(explain_failure_to_open(self.path, error)) from None

    def start(self) -> None:
        """Begin again from the published file."""
        if self._published.exists():
            # Before anything is removed: a refused build leaves the last failed one to inspect.
            open_read_only(self._published).close()
        for leftover in (self._basis, self.path, _wal(self.path)):
            leftover.unlink(missing_ok=True)
        if self._published.exists():
            self._copy_published()
            # Only now: closing any handle on a file, as copying does, drops a process's lock on it.
            self._guard = open_read_only(self._published)

    def keep_for_next_run(self) -> None:
        self._basis.write_text(self._published_state)

    def publish(self, connection: duckdb.DuckDBPyConnection) -> None:
        """Close the draft and rename it over the warehouse. Readers keep the file they opened."""
        connection.execute("force checkpoint")
        connection.close()
        with self.path.open("rb+") as file:
            os.fsync(file.fileno())
        if file_state(self._published) != self._published_state:
            raise UserError(f"{self._published} was changed during the build. Build again.")
        if self._guard:
            shutil.copymode(self._published, self.path)
            self._guard.close()
        # The draft holds what a crashed writer logged. Beside the new file, that log would ruin it.
        _wal(self._published).unlink(missing_ok=True)
        self.path.replace(self._published)
        self._basis.unlink(missing_ok=True)

    def _copy_published(self) -> None:
        try:
            shutil.copyfile(self._published, self.path)
            if _wal(self._published).exists():
                shutil.copyfile(_wal(self._published), _wal(self.path))
        except OSError:
            self.path.unlink(missing_ok=True)  # Half a copy would keep a full disk full.
            raise


def file_state(database: Path) -> str:
    """Text that changes whenever the database is written to or replaced."""
    stats = [path.stat() for path in (database, _wal(database)) if path.exists()]
    return repr([(stat.st_ino, stat.st_size, stat.st_mtime_ns) for stat in stats])


def _wal(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")

"""The working copy that dbt builds in, and its one-step exchange for the published file."""

import os
import shutil
from pathlib import Path

import duckdb

from demandhouse.errors import UserError
from demandhouse.warehouse.location import SHARDS, Warehouse
from demandhouse.warehouse.stored import explain_failure_to_open, open_read_only

# The file format that DuckDB 1.x, and so most BI drivers, can read.
STORAGE_VERSION = "v1.0.0"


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
        if not self._published.exists():
            self._remove()
            return
        # Opened first, so that a refused build leaves the last failed one to inspect.
        with open_read_only(self._published) as published:
            copy = _copy if _is_portable(published) else _copy_as_portable
        self._remove()
        try:
            copy(self._published, self.path)
        except (OSError, duckdb.Error) as error:
            self._remove()  # Half a copy would keep a full disk full.
            raise UserError(f"Cannot make a working copy of {self._published}: {error}") from None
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

    def _remove(self) -> None:
        shutil.rmtree(self.warehouse.work_folder / SHARDS, ignore_errors=True)
        for path in (self._basis, self.path, _wal(self.path)):
            path.unlink(missing_ok=True)


def file_state(database: Path) -> str:
    """Text that changes whenever the database is written to or replaced."""
    stats = [path.stat() for path in (database, _wal(database)) if path.exists()]
    return repr([(stat.st_ino, stat.st_size, stat.st_mtime_ns) for stat in stats])


def _wal(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")


def _is_portable(connection: duckdb.DuckDBPyConnection) -> bool:
    query = "select tags from duckdb_databases() where database_name = current_database()"
    return connection.execute(query).fetchall()[0][0]["storage_version"] == f"{STORAGE_VERSION}+"


def _copy(source: Path, destination: Path) -> None:
    shutil.copyfile(source, destination)
    if _wal(source).exists():
        shutil.copyfile(_wal(source), _wal(destination))


def _copy_as_portable(source: Path, destination: Path) -> None:
    """For a file that a client created before the first build, in DuckDB's newest format."""
    source_text, destination_text = (str(path).replace("'", "''") for path in (source, destination))
    with duckdb.connect() as connection:
        connection.execute(f"""
            attach '{source_text}' as source (read_only);
            attach '{destination_text}' as destination (storage_version '{STORAGE_VERSION}');
            copy from database source to destination
        """)

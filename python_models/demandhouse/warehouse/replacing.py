from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from duckdb import DuckDBPyConnection

from demandhouse.warehouse.access import copy_access
from demandhouse.warehouse.stored import file_of


@contextmanager
def replacing(destination: Path, warehouse: DuckDBPyConnection) -> Iterator[Path]:
    """A private path that, once written, becomes `destination`, with the warehouse's access."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=destination.parent) as scratch:
        path = Path(scratch) / destination.name
        yield path
        if source := file_of(warehouse):
            copy_access(source, path)
        path.replace(destination)

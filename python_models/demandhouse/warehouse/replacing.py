from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(destination: Path) -> Iterator[Path]:
    """A scratch path that becomes `destination` once it is written in full."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=destination.parent) as scratch:
        path = Path(scratch) / destination.name
        yield path
        path.replace(destination)

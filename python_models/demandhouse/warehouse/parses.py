"""Lends dbt's parse of our project to a new warehouse, which would spend seconds making its own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from demandhouse.computing.cache import digest_of, key_of
from demandhouse.warehouse.location import Warehouse


@contextmanager
def sharing_parse(warehouse: Warehouse) -> Iterator[None]:
    """dbt checks whatever parse it finds. One that holds the user's own models is never shared."""
    own = warehouse.target / "partial_parse.msgpack"
    if own.exists() or warehouse.own_models.is_dir():
        yield
        return
    files = sorted(path for path in warehouse.project.rglob("*") if path.is_file())
    # The file's name is the database's, and so is in the parse.
    key = key_of(
        version("dbt-core"), version("dbt-duckdb"), warehouse.path.name, *map(digest_of, files)
    )
    shared = user_cache_path("demandhouse") / f"{key}.msgpack"
    _copy(shared, own)
    yield
    if not shared.exists():
        _forget_all_but_latest(shared.parent)
        _copy(own, shared)


def _copy(source: Path, destination: Path) -> None:
    with suppress(OSError):  # There may be no parse yet, or no home folder to keep it in.
        destination.parent.mkdir(parents=True, exist_ok=True)
        draft = destination.with_name(uuid4().hex)
        draft.write_bytes(source.read_bytes())
        draft.replace(destination)


def _forget_all_but_latest(folder: Path, count: int = 4) -> None:
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-count]:
            path.unlink()

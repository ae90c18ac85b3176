"""Results that are kept between builds, each under a digest of everything that made it."""

import hashlib
import platform
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

_PACKAGE = Path(__file__).resolve().parents[1]
_BEGUN, _REFRESHED = "begun", "refreshed"
# Those whose release can change a parsed cell or a fitted number.
_LIBRARIES = (
    *("babel", "chardet", "duckdb", "holidays", "numpy", "pandas", "pyarrow"),
    *("python-calamine", "python-dateutil", "scikit-learn", "scipy"),
)


def key_of(*inputs: object) -> str:
    """For a result of today's code. An input's repr must spell it all out, unlike an array's."""
    return hashlib.sha256(repr((_code(), inputs)).encode()).hexdigest()[:32]


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


@dataclass(frozen=True)
class Cache:
    """A folder for each key, holding one Parquet file that is named after its own digest."""

    folder: Path

    def find(self, key: str) -> Path | None:
        """None unless the result is there, and whole."""
        entry = self.folder / key
        with suppress(OSError):
            if _is_older(entry, self.folder / _REFRESHED):
                return None
            for path in entry.glob("*.parquet"):
                if path.stem == digest_of(path):
                    entry.touch()
                    return path
        return None

    def new_file(self) -> Path:
        """Where to write a result before it is kept."""
        self.folder.mkdir(parents=True, exist_ok=True)
        return self.folder / uuid4().hex

    def keep(self, key: str, result: Path) -> Path:
        entry = self.folder / key
        kept = entry / f"{digest_of(result)}.parquet"
        if not entry.is_dir():
            _remove(entry)
        entry.mkdir(parents=True, exist_ok=True)
        shutil.move(result, kept)
        for other in set(entry.iterdir()) - {kept}:
            _remove(other)
        entry.touch()
        return kept

    def begin_build(self, *, from_nothing: bool) -> None:
        if not self.folder.is_dir():
            _remove(self.folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / _REFRESHED).unlink(missing_ok=True)
        for mark in [_BEGUN, _REFRESHED] if from_nothing else [_BEGUN]:
            (self.folder / mark).touch()

    def forget_unused(self) -> None:
        """So it never outgrows one build, nor holds data that the user has taken away."""
        for entry in list(self.folder.iterdir()):
            if _is_older(entry, self.folder / _BEGUN):
                _remove(entry)


def _is_older(entry: Path, mark: Path) -> bool:
    """Two files' times are by one clock, even on a file server."""
    try:
        return entry.stat().st_mtime_ns < mark.stat().st_mtime_ns
    except FileNotFoundError:
        return False


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    path.unlink(missing_ok=True)


@cache
def _code() -> str:
    digest = hashlib.sha256(repr([platform.python_version(), *map(version, _LIBRARIES)]).encode())
    for path in sorted(path for end in ("py", "yml") for path in _PACKAGE.rglob(f"*.{end}")):
        digest.update(path.read_bytes())
    return digest.hexdigest()

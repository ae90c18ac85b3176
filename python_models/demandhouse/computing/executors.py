from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from demandhouse.computing.settings import ComputingSettings
from demandhouse.errors import UserError

_PATIENCE_SECONDS = 10


@contextmanager
def open_executor(settings: ComputingSettings, shards: Path) -> Iterator[Executor]:
    if settings.dask_scheduler:
        with _dask_executor(settings.dask_scheduler, shards) as executor:
            yield executor
    else:
        with ThreadPoolExecutor(settings.thread_count) as executor:
            yield executor


@contextmanager
def _dask_executor(address: str, shards: Path) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UserError("dask_scheduler needs Demandhouse's `dask` extra installed.") from None
    try:
        client = Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise UserError(
            f"No Dask scheduler answers at {address}. Start it, or remove dask_scheduler."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            raise UserError(f"The Dask scheduler at {address} has no workers.") from None
        # A worker that dies while it is asked gives no answer, which is not a "no".
        if False in client.run(Path.is_dir, shards, on_error="ignore").values():
            raise UserError(
                f"A Dask worker cannot see {shards.parent}. "
                "Set shard_folder to a folder that every machine has at the same path."
            )
        try:
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise UserError(
                "Dask workers keep dying on one task. Give them more memory, or lower shard_series."
            ) from None

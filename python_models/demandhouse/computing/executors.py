import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from threading import Lock

import loky

from demandhouse.computing.worker import follow_parent
from demandhouse.config.settings import ComputingSettings
from demandhouse.errors import UserError

_PATIENCE_SECONDS = 10
_MOST_DEFAULT_WORKERS = 8  # each may hold a gigabyte
_ONE_THREAD = ThreadPoolExecutor(1)
_STARTING = Lock()


def open_executor(settings: ComputingSettings, shards: Path) -> AbstractContextManager[Executor]:
    if settings.dask_scheduler:
        return _dask_executor(settings.dask_scheduler, shards)
    workers = settings.threads or min(loky.cpu_count(), _MOST_DEFAULT_WORKERS)
    return _process_pool(workers) if workers > 1 else nullcontext(_ONE_THREAD)


@contextmanager
def _process_pool(workers: int) -> Iterator[Executor]:
    """One pool for all models. Threads would queue behind dbt for the interpreter's lock."""
    with _STARTING:
        pool = _start_pool(workers)
    try:
        yield pool
    except loky.BrokenProcessPool:
        raise UserError(
            "A fitting process died, most likely for lack of memory. Lower threads or memory_limit."
        ) from None


@cache
def _start_pool(workers: int) -> Executor:
    # After a kill, loky's helper tidies up, and would warn that it did.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    return loky.ProcessPoolExecutor(
        workers,
        initializer=follow_parent,
        initargs=(os.getpid(),),
        # Or it would take a large shard for a leak, and restart the worker.
        env={"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"},
    )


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

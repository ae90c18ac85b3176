from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from multiprocessing import Pipe
from pathlib import Path
from threading import Lock

# It brings its own copy of loky, and a pool that started during that import would find half of it.
import joblib  # noqa: F401
import loky

from demandhouse.computing.cluster import dask_executor
from demandhouse.computing.worker import start_worker
from demandhouse.config.settings import ComputingSettings
from demandhouse.errors import UserError

_ONE_THREAD = ThreadPoolExecutor(1)
_STARTING = Lock()
# Nothing is sent. Workers wait on the first end, which closes when this process dies.
_LIFELINE = Pipe(duplex=False)

# An executor, and a check that raises UserError if its tasks can no longer finish.
Workers = tuple[Executor, Callable[[], None]]


def open_executor(
    settings: ComputingSettings, workers: int, shards: Path
) -> AbstractContextManager[Workers]:
    if settings.dask_scheduler:
        return dask_executor(settings.dask_scheduler, shards)
    return _process_pool(workers) if workers > 1 else nullcontext((_ONE_THREAD, lambda: None))


def start_early(settings: ComputingSettings, workers: int) -> None:
    """Workers take seconds to import their libraries, which they can do while the SQL runs."""
    if workers > 1 and not settings.dask_scheduler:
        with _process_pool(workers) as (pool, _):
            pool.submit(int)


@contextmanager
def _process_pool(workers: int) -> Iterator[Workers]:
    """One pool for all models. Threads would queue behind dbt for the interpreter's lock."""
    with _STARTING:
        pool = _start_pool(workers)
    try:
        yield pool, lambda: None
    except loky.BrokenProcessPool:
        raise UserError(
            "A fitting process died, most likely for lack of memory. Lower threads or memory_limit."
        ) from None


@cache
def _start_pool(workers: int) -> Executor:
    return loky.ProcessPoolExecutor(
        workers,
        initializer=start_worker,
        initargs=(_LIFELINE[0],),
        # Or it would take a large shard for a leak, and restart the worker.
        env={"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"},
    )

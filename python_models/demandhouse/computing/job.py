"""One fitting step: a scratch folder for its shards, and workers to run its tasks."""

import shutil
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache, partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from uuid import uuid4

import pyarrow as pa
import pyarrow.parquet as pq
from threadpoolctl import ThreadpoolController
from tqdm import tqdm

from demandhouse.computing.cache import Cache
from demandhouse.computing.executors import open_executor
from demandhouse.computing.worker import load_numerics
from demandhouse.config.settings import ComputingSettings

ROWS_A_THREAD = 122_880  # DuckDB gives a row group to one thread, and this is the size of its own


class Job:
    def __init__(
        self, settings: ComputingSettings, workers: int, scratch: Path, cache: Cache
    ) -> None:
        self.settings, self.cache, self._workers = settings, cache, workers
        parent = Path(settings.shard_folder).expanduser() if settings.shard_folder else scratch
        parent.mkdir(parents=True, exist_ok=True)
        self.folder = Path(mkdtemp(prefix="demandhouse-", dir=parent)).resolve()
        self._clean_up = weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

    def run[Result](self, label: str, tasks: Sequence[Callable[[], Result]]) -> list[Result]:
        """Each task's result, in order. A task may run twice, if its first worker dies."""
        if not tasks:
            return []
        with open_executor(self.settings, self._workers, self.folder) as (executor, check):
            futures = [executor.submit(_on_one_thread, task) for task in tasks]
            finished = _as_finished(futures, check)
            done = tqdm(finished, label, len(futures), False, delay=2, disable=None)
            try:
                for future in done:
                    future.result()
            finally:
                for future in futures:
                    future.cancel()
            return [future.result() for future in futures]

    def reuse(self, label: str, tasks: Mapping[str, Callable[[], pa.Table]]) -> list[Path]:
        """The file of each key's rows. A task runs only if the cache does not hold them."""
        found = {key: path for key in tasks if (path := self.cache.find(key))}
        missing = [key for key in tasks if key not in found]
        made = self.run(label, [partial(saved, self.folder, tasks[key]) for key in missing])
        found |= {key: self.cache.keep(key, path) for key, path in zip(missing, made, strict=True)}
        return [found[key] for key in tasks]

    def stream(
        self, label: str, tasks: Sequence[Callable[[], pa.Table]], schema: pa.Schema
    ) -> pa.RecordBatchReader:
        """The tasks' rows, passed through files so that no process holds them all."""
        paths = self.run(label, [partial(saved, self.folder, task) for task in tasks])
        return pa.RecordBatchReader.from_batches(schema, self._batches(paths))

    def share(self, path: Path) -> Path:
        """A file of this machine's, where every worker can read it."""
        if not self.settings.shard_folder:
            return path
        return Path(shutil.copyfile(path, self.folder / uuid4().hex))

    def _batches(self, paths: list[Path]) -> Iterator[pa.RecordBatch]:
        # A method, so that the job and its folder live until the rows are read.
        for path in paths:
            yield from pq.read_table(path).to_batches()


def _as_finished(futures: list[Future], check: Callable[[], None]) -> Iterator[Future]:
    pending = set(futures)
    while pending:
        done, pending = wait(pending, timeout=1, return_when=FIRST_COMPLETED)
        if not done:
            check()
        yield from done


def _on_one_thread(task: Callable[[], Any]) -> Any:
    # Tasks already fill the cores, and one thread keeps sums in one order. The limit is not lifted
    # afterwards, as that would lift it for the task running beside this one.
    _thread_pools().limit(limits=1)
    return task()


@cache
def _thread_pools() -> ThreadpoolController:
    load_numerics()  # First, as it finds only the libraries that are loaded.
    return ThreadpoolController()


def saved(folder: Path, task: Callable[[], pa.Table]) -> Path:
    path = folder / uuid4().hex
    pq.write_table(task(), path, row_group_size=ROWS_A_THREAD)
    return path

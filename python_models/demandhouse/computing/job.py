"""One fitting step: a scratch folder for its shards, and workers to run its tasks."""

import shutil
import weakref
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from demandhouse.computing.executors import open_executor
from demandhouse.config.settings import ComputingSettings

Result = TypeVar("Result")


class Job:
    def __init__(self, settings: ComputingSettings, scratch: Path) -> None:
        self.settings = settings
        parent = Path(settings.shard_folder).expanduser() if settings.shard_folder else scratch
        parent.mkdir(parents=True, exist_ok=True)
        self.folder = Path(mkdtemp(prefix="demandhouse-", dir=parent)).resolve()
        weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

    def run(self, label: str, tasks: Sequence[Callable[[], Result]]) -> list[Result]:
        """Each task's result, in order. A task may run twice, if its first worker dies."""
        if not tasks:
            return []
        with open_executor(self.settings, self.folder) as (executor, check):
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

    def call(self, label: str, function: Callable[..., Result], *arguments: Any) -> Result:
        return self.run(label, [partial(function, *arguments)])[0]

    def stream(
        self, label: str, tasks: Sequence[Callable[[], pa.Table]], schema: pa.Schema
    ) -> pa.RecordBatchReader:
        """The tasks' rows, passed through files so that no process holds them all."""
        paths = [self.folder / f"result-{number}.parquet" for number in range(len(tasks))]
        self.run(label, [partial(_save, *pair) for pair in zip(tasks, paths, strict=True)])
        return pa.RecordBatchReader.from_batches(schema, self._batches(paths))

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
    threadpool_limits(1)
    return task()


def _save(task: Callable[[], pa.Table], path: Path) -> None:
    pq.write_table(task(), path)

"""What a Python model needs from dbt's DuckDB session."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from demandhouse.computing.cache import Cache, digest_of, key_of
from demandhouse.computing.executors import start_early
from demandhouse.computing.files import Files
from demandhouse.computing.job import ROWS_A_THREAD, Job
from demandhouse.config.settings import ComputingSettings
from demandhouse.warehouse.limits import limits_for, this_machine
from demandhouse.warehouse.location import CACHE, SHARDS, private_folder_in
from demandhouse.warehouse.stored import quoted


def work_folder(session: duckdb.DuckDBPyConnection) -> Path:
    """Where the session spills, which for a draft is beside it."""
    [(spill,)] = session.execute("select current_setting('temp_directory')").fetchall()
    return Path(spill).resolve().parent


def cache_of(session: duckdb.DuckDBPyConnection) -> Cache:
    return Cache(private_folder_in(work_folder(session)) / CACHE)


def start_workers(settings: ComputingSettings) -> None:
    start_early(settings, limits_for(settings, this_machine()).workers)


def start_job(session: duckdb.DuckDBPyConnection, settings: ComputingSettings) -> Job:
    scratch = private_folder_in(work_folder(session)) / SHARDS
    return Job(settings, limits_for(settings, this_machine()).workers, scratch, cache_of(session))


def reused(job: Job, label: str, fit: Callable[..., pa.Table], *inputs: object) -> Files:
    """The rows of `fit(*inputs)`, which runs only if no earlier build gave it the same inputs.

    An input is a `dbt.ref`, which `fit` gets as an Arrow table, or a function, or settings.
    """
    key = key_of(*map(_contents, (fit, *inputs)))
    if (path := job.cache.find(key)) is None:
        arguments = [pa.table(each) if _is_ref(each) else each for each in inputs]
        [path] = job.reuse(label, {key: partial(fit, *arguments)})
    return Files([path], pq.read_schema(path))


def as_files(
    session: duckdb.DuckDBPyConnection, tables: Iterable[pa.Table], schema: pa.Schema
) -> Files:
    """Stores each table as it is made, so that only one is in memory."""
    cache, paths = cache_of(session), []
    for table in tables:
        pq.write_table(table, made := cache.new_file(), row_group_size=ROWS_A_THREAD)
        key = key_of(digest_of(made))
        paths.append(cache.find(key) or cache.keep(key, made))
        made.unlink(missing_ok=True)
    return Files(paths, schema)


def _contents(given: Any) -> object:
    if _is_ref(given):
        return given.columns, given.types, _digest(given)
    return (given.__module__, given.__qualname__) if callable(given) else given


def _digest(rows: duckdb.DuckDBPyRelation) -> object:
    """DuckDB's hash confuses long texts and MD5 is slow, so rows are first summed by text."""
    kinds = zip(rows.columns, rows.types, strict=True)
    texts = [quoted(name) for name, kind in kinds if "VARCHAR" in str(kind)]
    groups = rows.aggregate(", ".join([*texts, "sum(hash(hash(*columns(*))))"]))
    return groups.aggregate("sum(md5_number_lower(row(*columns(*))::varchar))").fetchall()


def _is_ref(given: object) -> bool:
    return isinstance(given, duckdb.DuckDBPyRelation)

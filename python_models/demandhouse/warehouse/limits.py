"""How much of the machine a run takes."""

from functools import cache
from typing import NamedTuple

import duckdb

from demandhouse.config.settings import ComputingSettings

_DUCKDB_SHARE = 0.5  # of the memory; the rest is for fitting, and for whatever else runs
_BYTES_A_THREAD = 250_000_000  # DuckDB asks for 125 MB at least
_BYTES_A_WORKER = 1_000_000_000
_MOST_WORKERS = 8


class Machine(NamedTuple):
    memory: int
    cores: int


class Limits(NamedTuple):
    memory: int  # DuckDB's, in bytes
    threads: int  # DuckDB's
    workers: int  # fitting processes


@cache
def this_machine() -> Machine:
    """DuckDB's defaults are all the cores and 80% of the memory, within any container's limits."""
    [(memory, cores)] = _ask(
        "select parse_formatted_bytes(current_setting('memory_limit')), current_setting('threads')"
    )
    return Machine(round(memory / 0.8), cores)


def limits_for(settings: ComputingSettings, machine: Machine | None = None) -> Limits:
    """What the settings say. Where they are silent, what fits the machine."""
    machine = machine or this_machine()
    memory = round(_DUCKDB_SHARE * machine.memory)
    if settings.memory_limit:
        [(memory,)] = _ask("select parse_formatted_bytes(?)", settings.memory_limit)
    if settings.threads:
        return Limits(memory, settings.threads, settings.threads)
    threads = min(machine.cores, memory // _BYTES_A_THREAD)
    workers = min(machine.cores, (machine.memory - memory) // _BYTES_A_WORKER, _MOST_WORKERS)
    return Limits(memory, max(threads, 1), max(workers, 1))


def apply_limits(session: duckdb.DuckDBPyConnection, settings: ComputingSettings) -> None:
    """They hold for every query of that database. Past the memory limit, DuckDB spills to disk."""
    limits = limits_for(settings)
    session.execute(f"set threads = {limits.threads}; set memory_limit = '{limits.memory}B'")


def _ask(query: str, *parameters: str) -> list[tuple]:
    with duckdb.connect() as fresh:
        return fresh.execute(query, parameters).fetchall()

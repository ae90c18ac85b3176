"""A demand-forecasting warehouse for retailers, in one DuckDB file."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    # It imports pandas and DuckDB, which `demandhouse --help` need not wait for.
    if name == "forecast":
        return import_module("demandhouse.frames").forecast
    raise AttributeError(f"module 'demandhouse' has no attribute {name!r}")

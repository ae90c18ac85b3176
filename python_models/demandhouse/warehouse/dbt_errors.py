"""Makes dbt show what the user can fix as a message alone, without a traceback."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import dedent
from typing import Any

import duckdb
from dbt.adapters.duckdb.environments import Environment
from dbt.adapters.duckdb.environments.local import LocalEnvironment
from dbt_common.exceptions import DbtRuntimeError

from demandhouse.computing.worker import import_in_turn
from demandhouse.errors import UserError
from demandhouse.warehouse.location import STAGES

_FIXABLE = (UserError, OSError, duckdb.IOException, duckdb.FatalException)
_OUR_IMPORTS = re.compile(r"^from (demandhouse\S*) import", re.MULTILINE)
# dbt's words above a UserError, and above the message that our own SQL gave to error().
_HEADING = re.compile(
    r"Demandhouse Error.*\n"
    rf"|Error in \w+ \w+ \((?:tests|models.(?:{'|'.join(STAGES)}))\b.*\n *Invalid Input Error:"
)


class DemandhouseError(DbtRuntimeError):
    @property
    def type(self) -> str:
        return "Demandhouse"


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except _FIXABLE as error:
        raise DemandhouseError(str(error)) from None


def without_heading(message: str) -> str:
    """Our own messages without the lines that dbt puts above them. Others stay whole."""
    return dedent(_HEADING.split(message)[-1]).strip()


def hide_needless_tracebacks() -> None:
    # On a full disk, each line that dbt fails to log would print one.
    logging.raiseExceptions = False
    # dbt-duckdb puts one in every Python model's error, and has no hook to change that.
    LocalEnvironment.run_python_job = staticmethod(_run_python_job)  # type: ignore[assignment]


def _run_python_job(session: Any, load: Any, name: str, code: str, credentials: Any) -> None:
    import_in_turn(_OUR_IMPORTS.findall(code))
    try:
        Environment.run_python_job(session, load, name, code, credentials)
    except DbtRuntimeError as error:
        cause = error.__context__
        if isinstance(cause, _FIXABLE):
            raise DemandhouseError(str(cause)) from None
        raise

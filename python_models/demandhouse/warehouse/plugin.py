"""The dbt-duckdb plugin that makes every run all or nothing.

dbt never opens the warehouse for writing. It works in a draft, which the on-run-end hook renames
over the warehouse when the run was a complete `dbt build` that passed.
"""

from pathlib import Path
from typing import Any

import duckdb
import scipy.linalg  # noqa: F401  (loads SciPy's BLAS, so that the limit below covers it)
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.duckdb.utils import TargetConfig
from dbt.flags import get_flags
from dbt_common.events.functions import fire_event
from dbt_common.events.types import PrintEvent
from threadpoolctl import threadpool_limits

from demandhouse.computing.worker import collect_garbage_rarely, silence_warnings
from demandhouse.config.settings import ComputingSettings
from demandhouse.errors import UserError
from demandhouse.warehouse.dbt_errors import hide_needless_tracebacks, plain_errors
from demandhouse.warehouse.draft import Draft
from demandhouse.warehouse.limits import apply_limits
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.portable import STORAGE_VERSION
from demandhouse.warehouse.retired import drop_retired_relations
from demandhouse.warehouse.run_record import RunRecord
from demandhouse.warehouse.session import cache_of
from demandhouse.warehouse.skipping import skip_what_has_no_data
from demandhouse.warehouse.stored import last_build

_WRITING_COMMANDS = {"build", "run", "retry", "seed", "snapshot", "clone", "run-operation"}


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        hide_needless_tracebacks()
        silence_warnings()
        # The limit is the whole process's, so a model that set and lifted its own would lift that
        # of the model running beside it. More threads only spin on matrices this small.
        threadpool_limits(1, "blas")
        collect_garbage_rarely()
        self._command = _dbt_command()
        assert self.creds
        with plain_errors():
            default = Warehouse.from_environment(Path(get_flags().PROJECT_DIR) / "..")
            self._warehouse = default.at_target(self.creds.path)
            self._draft = Draft(self._warehouse)
            self._prepare_draft()
            if getattr(get_flags(), "EMPTY", False):
                self._draft.forget()  # Tables without rows are of no use to a later run.
            elif self._command in _WRITING_COMMANDS:
                self._draft.keep_for_next_run()
        self.creds.path = str(self._draft.path)

    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        config["storage_compatibility_version"] = STORAGE_VERSION

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self._connection = conn
        with plain_errors():
            self._draft.working_tables.attach(conn)
        if self._command == "test" and not self._draft.working_tables.are_in(conn):
            _say("There are no working tables here, so their tests are skipped.")
        skip_what_has_no_data(conn)
        apply_limits(conn, ComputingSettings())  # Until raw_settings has read the user's own.
        self._cache = cache_of(conn)
        self._cache.begin_build(from_nothing=getattr(get_flags(), "FULL_REFRESH", False))

    def store(self, target_config: TargetConfig) -> None:
        """The end of a run: the `publish` macro calls this with dbt's graph and results."""
        if self._command not in _WRITING_COMMANDS:
            return
        statuses = {
            result.node.unique_id: result.status for result in target_config.config["results"]
        }
        run = RunRecord(target_config.config["nodes"], statuses)
        if objection := self._objection(run):
            _say(f"Nothing was published: {objection}. This run's tables are in {self._draft.path}")
            return
        with plain_errors():
            if run.is_whole:
                drop_retired_relations(self._connection, run.our_relations, run.kept_relations)
            self._draft.publish(self._connection)
            if run.is_whole:
                self._cache.forget_unused()
        _say(f"Published {'' if run.is_whole else 'your own models to '}{self._warehouse.path}")

    def _prepare_draft(self) -> None:
        # `dbt run`, then `dbt test`, see each other's tables. Only `dbt build` starts afresh.
        if self._command != "build" and self._draft.is_resumable:
            self._draft.resume()
            _say(f"Using the unpublished tables of the last run, in {self._draft.path}")
            return
        if self._command == "test" and not self._warehouse.path.exists():
            raise UserError(f"There is no warehouse at {self._warehouse.path}. Build it first.")
        self._draft.start(with_working_tables=not _is_whole_run(self._command))

    def _objection(self, run: RunRecord) -> str | None:
        if self._command != "build":
            return f"`dbt {self._command}` never publishes, only `dbt build` does"
        if get_flags().EMPTY:
            return "--empty builds tables without rows"
        # A failure may have left the connection unusable.
        is_built = not run.failed and last_build(self._connection) is not None
        return run.objection(has_earlier_build=is_built)


def _is_whole_run(command: str) -> bool:
    """Whether it will replace every one of our tables."""
    narrowing = ("SELECT", "EXCLUDE", "SELECTOR", "RESOURCE_TYPES", "EXCLUDE_RESOURCE_TYPES")
    is_narrowed = any(getattr(get_flags(), flag, None) for flag in narrowing)
    return command in ("build", "run") and not is_narrowed


def _dbt_command() -> str:
    flags = get_flags()
    # A retry takes on the flags of the command that it repeats.
    words = flags.INVOCATION_COMMAND.split()
    return next((word for word in words if word in ("retry", flags.WHICH)), flags.WHICH)


def _say(message: str) -> None:
    fire_event(PrintEvent(msg=message))

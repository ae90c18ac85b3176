"""Keeps dbt from running those of our models and tests that have no data to work on.

A model has none if its stage `needs` a model that has no rows, or if its empty inputs leave its
query without rows. dbt has no hook for this, so four of its methods are wrapped. Its release is
pinned.
"""

from typing import Any

import duckdb
from dbt.artifacts.schemas.results import RunStatus
from dbt.artifacts.schemas.run import RunResult
from dbt.contracts.graph.manifest import Manifest
from dbt.contracts.graph.nodes import GenericTestNode, ModelNode
from dbt.task.base import BaseRunner
from dbt.task.run import ModelRunner
from dbt.task.runnable import GraphRunnableTask
from dbt.task.test import TestRunner

from demandhouse.warehouse.emptiness import is_surely_empty
from demandhouse.warehouse.location import STAGES, WORKING
from demandhouse.warehouse.stored import quoted

_NO_DATA = "no data"
_run_with_hooks, _execute = BaseRunner.run_with_hooks, ModelRunner.execute
_handle_result = GraphRunnableTask._handle_result
_interpret_results = GraphRunnableTask.interpret_results


def skip_what_has_no_data(connection: duckdb.DuckDBPyConnection) -> None:
    tables = _Tables(connection)

    def run_with_hooks(runner: Any, manifest: Manifest) -> Any:
        if runner.skip:
            return _run_with_hooks(runner, manifest)
        if isinstance(runner, TestRunner) and runner.node.resource_type == "test":
            runner.skip = tables.leave_nothing_to_test(runner.node, manifest)
        elif isinstance(runner, ModelRunner) and tables.lack_what_it_needs(runner.node, manifest):
            vars(runner)["compile_and_execute"] = lambda *_: _leave_uncompiled(runner, tables)
        return _run_with_hooks(runner, manifest)

    def execute(runner: Any, node: Any, manifest: Manifest) -> Any:
        is_sql = _is_draft_table(node) and node.language == "sql"
        if is_sql and is_surely_empty(node.compiled_code, tables.empty_inputs(node, manifest)):
            return _leave_empty(runner, tables, node.compiled_code)
        return _execute(runner, node, manifest)

    # dbt takes a skipped test for a failure. Any failure that does skip one is counted itself.
    def handle_result(task: Any, result: Any) -> None:
        if _is_skipped_test(result):
            task.node_results.append(result)
        else:
            _handle_result(task, result)

    def interpret_results(results: Any) -> bool:
        return _interpret_results(results and [r for r in results if not _is_skipped_test(r)])

    wrappers: list[tuple[type, str, Any]] = [
        (BaseRunner, "run_with_hooks", run_with_hooks),
        (ModelRunner, "execute", execute),
        (GraphRunnableTask, "_handle_result", handle_result),
        (GraphRunnableTask, "interpret_results", staticmethod(interpret_results)),
    ]
    for owner, name, wrapper in wrappers:
        setattr(owner, name, wrapper)


class _Tables:
    """What the models that are done have left in the draft."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self._rows: dict[str, int | None] = {}  # 0, 1 for any more, or None for no table

    def run(self, sql: str) -> list[Any]:
        with self._connection.cursor() as cursor:
            return cursor.execute(sql).fetchall()

    def is_empty(self, node: Any) -> bool:
        """A SQL view is taken to have rows, as finding out would run it."""
        return node.config.materialized != "view" and self._count(node) == 0

    def empty_inputs(self, node: Any, manifest: Manifest) -> frozenset[str]:
        names: set[str] = set()
        for parent in filter(None, map(manifest.nodes.get, node.depends_on.nodes)):
            if parent.is_ephemeral_model:
                names |= self.empty_inputs(parent, manifest)
            elif self.is_empty(parent):
                names.add(f"{parent.database}.{parent.schema}.{parent.alias}")
        return frozenset(names)

    def lack_what_it_needs(self, node: Any, manifest: Manifest) -> bool:
        needed = node.meta.get("needs") if _is_draft_table(node) else None
        if needed in (None, node.name):
            return False
        return self.is_empty(manifest.nodes[f"model.demandhouse.{needed}"])

    def leave_nothing_to_test(self, test: Any, manifest: Manifest) -> bool:
        """A working table is absent if its stage had no data, or if the warehouse was moved."""
        parents = [manifest.nodes.get(key) for key in test.depends_on.nodes]
        if not parents or not all(map(_is_ours, parents)):
            return False
        tables: list[Any] = [each for each in parents if each and not each.is_ephemeral_model]
        if any(each.database == WORKING and self._count(each) is None for each in tables):
            return True
        is_grain = isinstance(test, GenericTestNode) and test.test_metadata.name == "grain"
        return is_grain and any(map(self.is_empty, tables))

    def _count(self, node: Any) -> int | None:
        if node.unique_id not in self._rows:
            limit = 0 if node.config.materialized == "view" else 1
            try:
                rows = len(self.run(f"select 1 from {node.relation_name} limit {limit}"))
            except duckdb.CatalogException:
                rows = None
            self._rows[node.unique_id] = rows
        return self._rows[node.unique_id]


def _leave_uncompiled(runner: Any, tables: _Tables) -> RunResult:
    """Its parents may be absent, so its query cannot even give its columns."""
    with runner.adapter.connection_named(runner.node.unique_id, runner.node):
        return _leave_empty(runner, tables, None)


def _leave_empty(runner: Any, tables: _Tables, query: str | None) -> RunResult:
    """A public table gets the columns of its YAML, and a working one those of `query`, if any."""
    node, adapter = runner.node, runner.adapter
    table = adapter.Relation.create_from(runner.config, node, type="table")
    if existing := adapter.get_relation(node.database, node.schema, node.alias):
        tables.run(f"drop {existing.type} {existing}")
        adapter.cache_dropped(existing)
    if is_public := node.database != WORKING:
        tables.run(_public_table(node))
    elif query:
        adapter.execute(f"create table {table} as from ({query}\n) limit 0")
    if is_public or query:
        adapter.cache_added(table)
    return RunResult.from_node(node, RunStatus.Success, _NO_DATA)


def _public_table(node: ModelNode) -> str:
    table, columns = node.relation_name, node.columns.values()
    types = ", ".join(f"{quoted(each.name)} {each.data_type}" for each in columns)
    comments = {f"table {table}": node.description}
    comments |= {f"column {table}.{quoted(each.name)}": each.description for each in columns}
    commenting = (f"comment on {name} is {quoted(text, "'")};" for name, text in comments.items())
    return f"begin; create table {table} ({types}); {' '.join(commenting)} commit"


def _is_ours(node: Any) -> bool:
    return (
        isinstance(node, ModelNode) and node.package_name == "demandhouse" and node.fqn[1] in STAGES
    )


def _is_draft_table(node: Any) -> bool:
    return _is_ours(node) and node.config.materialized == "draft_table"


def _is_skipped_test(result: Any) -> bool:
    return result.status == RunStatus.Skipped and result.node.resource_type == "test"

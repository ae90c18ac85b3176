"""Tells from a query's text that it has no rows, given which of its tables have none.

Most users give a few of the input tables, and about half of the models then have nothing to read.
DuckDB takes as long to plan such a query as to run a small one.
"""

import json
from collections.abc import Callable, Iterator
from functools import cache
from threading import Lock
from typing import Any

import duckdb

type Node = dict[str, Any]  # of DuckDB's syntax tree
type Test = Callable[[str], bool]

_PARSING = Lock()
# The sides of a join that leave it without rows, if any one of them has none.
_NEEDED_SIDES = {
    "INNER": ("left", "right"),
    "SEMI": ("left", "right"),
    "LEFT": ("left",),
    "ANTI": ("left",),
    "RIGHT": ("right",),
}


@cache
def is_surely_empty(query: str, empty_tables: frozenset[str]) -> bool:
    """False where in doubt. A table's name has its parts joined by dots, and no quote marks."""
    if not empty_tables:
        return False
    return any(_query(each["node"], empty_tables.__contains__) for each in _parsed(query))


def _query(node: Node, outer: Test) -> bool:
    is_empty = outer
    for cte in node["cte_map"].get("map", []):
        is_empty = _with(cte["key"], cte["value"]["query_node"], is_empty)
    match node:
        case {"type": "SELECT_NODE"}:
            return _rows(node["from_table"], is_empty) and not _has_grand_total(node)
        case {"type": "SET_OPERATION_NODE", "children": children}:
            return all(_query(child, is_empty) for child in children)
    return False


def _with(cte: str, node: Node, outer: Test) -> Test:
    return lambda name: _query(node, outer) if name.lower() == cte.lower() else outer(name)


def _rows(source: Node, is_empty: Test) -> bool:
    match source:
        case {"type": "BASE_TABLE"}:
            return is_empty(".".join(source["qualified_name"]["path"]))
        case {"type": "SUBQUERY"}:
            return _query(source["subquery"]["node"], is_empty)
        case {"type": "JOIN", "join_type": kind} if source["ref_type"] != "POSITIONAL":
            if kind in _NEEDED_SIDES:
                return any(_rows(source[side], is_empty) for side in _NEEDED_SIDES[kind])
            return _rows(source["left"], is_empty) and _rows(source["right"], is_empty)
    return False


def _has_grand_total(select: Node) -> bool:
    """Whether it may aggregate over no group, which gives one row even from none."""
    if "group_sets" in select:
        return not all(select["group_sets"])
    columns = select["select_list"]
    named = {each["column_names"][-1].lower() for each in columns if each["class"] == "COLUMN_REF"}
    aliases = {each.get("alias", "").lower() for each in columns}
    if select["aggregate_handling"] == "FORCE_AGGREGATES" and named - aliases:
        return False  # `group by all`, with a column to group by
    clauses = [part for name, part in select.items() if name not in ("cte_map", "from_table")]
    return "having" in select or not _aggregates().isdisjoint(_functions(clauses))


def _functions(part: Any) -> Iterator[str]:
    if isinstance(part, dict) and part.get("class") == "FUNCTION":
        yield part["function_name"].lower()
    if isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from _functions(child)


@cache
def _aggregates() -> frozenset[str]:
    """With the macros, such as `geomean`, that call one."""
    query = r"""
        select function_name, function_type = 'aggregate',
            regexp_extract_all(coalesce(macro_definition, ''), '(\w+)"?\(', 1)
        from duckdb_functions() where function_type in ('aggregate', 'macro')
    """
    with _PARSING:
        functions = _parser().execute(query).fetchall()
    names = {name for name, is_aggregate, _ in functions if is_aggregate}
    while more := {name for name, _, calls in functions if names.intersection(calls)} - names:
        names |= more
    return frozenset(names)


def _parsed(query: str) -> list[Node]:
    """No statement, if it cannot be parsed."""
    serialize = "select json_serialize_sql(?, skip_null := true, skip_empty := true)"
    with _PARSING:
        [(tree,)] = _parser().execute(serialize, [query]).fetchall()
    return json.loads(tree).get("statements", [])


@cache
def _parser() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"threads": 1})

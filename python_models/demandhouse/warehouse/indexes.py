"""Carries an analyst's indexes on our tables over a build, which replaces those tables."""

from typing import NamedTuple

import duckdb

from demandhouse.errors import UserError
from demandhouse.warehouse.stored import has_table, quoted


class Index(NamedTuple):
    schema: str
    table: str
    name: str
    sql: str
    comment: str | None

    @property
    def full_name(self) -> str:
        return f"{quoted(self.schema)}.{quoted(self.name)}"


def lift_indexes(draft: duckdb.DuckDBPyConnection) -> list[Index]:
    """Drop them and return them. DuckDB neither renames nor alters a table that has one."""
    lists = [name for name in ("relations", "kept_relations") if has_table(draft, "meta", name)]
    if not lists:
        return []
    ours = " union ".join(f"from meta.{name}" for name in lists)
    rows = draft.execute(f"""
        select schema_name, indexes.table_name, index_name, sql, comment
        from duckdb_indexes() as indexes
        semi join ({ours}) as relations
            on schema_name = table_schema and indexes.table_name = relations.table_name
        order by all
    """).fetchall()
    indexes = [Index(*row) for row in rows]
    for index in indexes:
        draft.execute(f"drop index {index.full_name}")
    return indexes


def restore_indexes(draft: duckdb.DuckDBPyConnection, indexes: list[Index]) -> None:
    for index in indexes:
        if not has_table(draft, index.schema, index.table):
            continue  # This release has retired it.
        try:
            draft.execute(index.sql)
        except (duckdb.ConstraintException, duckdb.BinderException) as error:
            raise UserError(
                f"Your index {index.name} does not fit the new {index.schema}.{index.table} "
                f"({str(error).splitlines()[0]}). Run `drop index {index.full_name}` and build "
                "again. Nothing was published."
            ) from None
        if index.comment:
            comment = quoted(index.comment, "'")
            draft.execute(f"comment on index {index.full_name} is {comment}")

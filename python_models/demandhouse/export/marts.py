from collections.abc import Sequence
from typing import NamedTuple

import duckdb

from demandhouse.config.section import suggest
from demandhouse.errors import UserError
from demandhouse.warehouse.stored import quoted


class Column(NamedTuple):
    name: str
    type: str
    description: str


class Mart(NamedTuple):
    name: str
    description: str
    columns: list[Column]

    @property
    def relation(self) -> str:
        return f"marts.{quoted(self.name)}"


def find_marts(connection: duckdb.DuckDBPyConnection, names: Sequence[str] = ()) -> list[Mart]:
    """The marts with these names, or else all of them."""
    rows = connection.execute("""
        select
            tables.table_name,
            coalesce(tables.comment, ''),
            list([column_name, data_type, coalesce(columns.comment, '')] order by column_index)
        from duckdb_tables() as tables inner join duckdb_columns() as columns using (table_oid)
        where tables.schema_name = 'marts'
        group by all
        order by tables.table_name
    """).fetchall()
    marts = {
        name: Mart(name, description, [Column(*column) for column in columns])
        for name, description, columns in rows
    }
    if not marts:
        raise UserError("The warehouse has no marts. Build it first.")
    for name in names:
        if name not in marts:
            raise UserError(f"There is no mart '{name}'. {suggest(name, list(marts))}")
    return [marts[name] for name in dict.fromkeys(names or marts)]

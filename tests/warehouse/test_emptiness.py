"""What is said to be empty, beside what DuckDB finds by running the query."""

import duckdb
import pytest

from demandhouse.warehouse.emptiness import is_surely_empty
from support.shops import selling, shop

EMPTY = [
    "from absent",
    "from present join absent using (x)",
    "from absent left join present using (x)",
    "from present right join absent using (x)",
    "from present semi join absent using (x)",
    "from absent anti join present using (x)",
    "from absent full join absent as other using (x)",
    "from absent, unnest([x])",
    "from absent union all by name from (from absent)",
    "select x, count(*) from absent group by x",
    "select x, count(*) from absent group by all",
    "select count(*) over () from absent",
    "with a as (from absent), b as (from a) from b",
]
FILLED = [
    "from present",
    "from present left join absent using (x)",
    "from present anti join absent using (x)",
    "from absent right join present using (x)",
    "from absent full join present using (x)",
    "from absent positional join present",
    "from absent union all from present",
    "from present except from absent",
    "select count(*) from absent",
    "select 1 + MAX(x) from absent",
    "select geomean(x) from absent",
    "select sum(count(*)) over () from absent",
    "select 1 from absent having true",
    "select 1 from absent order by count(*)",
    "select count(*) from absent group by all",
    "select 1 as one, one, count(*) from absent group by all",
    "select count(*) from absent group by ()",
    "select x, count(*) from absent group by rollup (x)",
    "select (select max(x) from absent)",
    "with absent as (from present) from ABSENT",
    "with recursive absent as (select 1 x union from absent) from absent",
]


@pytest.mark.parametrize("query", EMPTY + FILLED)
def test_only_a_query_without_rows_is_said_to_be_empty(query):
    connection = duckdb.connect()
    connection.execute("create table absent (x int); create table present as select 1 as x")
    assert is_surely_empty(query, frozenset({"absent"})) == (not connection.sql(query).fetchall())


def test_a_model_that_is_not_run_has_the_columns_that_running_it_gives(tmp_path):
    for _ in range(2):  # The second time, the columns are remembered.
        models = shop(tmp_path, sales=selling("A", "2025-01-01", "2025-01-31"))
        built = models.query("from {stg_inventory}")
        run = models.connection.sql(models.compiled("stg_inventory")[0])
        assert (built.columns, built.types, built.fetchall()) == (run.columns, run.types, [])

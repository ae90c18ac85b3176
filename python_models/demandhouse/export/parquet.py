import re
from collections.abc import Sequence
from pathlib import Path

import duckdb

from demandhouse.export.marts import Mart
from demandhouse.warehouse.replacing import replacing


def write_parquet(
    connection: duckdb.DuckDBPyConnection, marts: Sequence[Mart], folder: Path, notice: str
) -> None:
    """One file a mart, with its description and `notice` in the file's metadata."""
    if not folder.exists():
        folder.mkdir(parents=True)
        # Inside a data folder, fct_sales.parquet would otherwise be read as more sales.
        (folder / ".demandhouse-ignore").touch()
    for mart in marts:
        name = re.sub(r"[^\w-]", "_", mart.name)
        with replacing(folder / f"{name}.parquet", connection) as path:
            connection.execute(
                f"copy {mart.relation} to $1 (format parquet, kv_metadata {{description: $2}})",
                [str(path), f"{notice} {mart.description}".strip()],
            )

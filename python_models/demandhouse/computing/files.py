from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa


@dataclass(frozen=True)
class Files:
    """Rows in Parquet files. A model that returns them is a view, so they are stored only once."""

    paths: list[Path]
    schema: pa.Schema
    # The columns that are in no file, with their one number for each.
    numbers: dict[str, list[int]] = field(default_factory=dict)

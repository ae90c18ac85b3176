"""A build's figures as DataFrames. The project's own models run in memory, without dbt."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd
import yaml

from demandhouse.config.section import suggest
from demandhouse.config.table_options import FolderOptions
from demandhouse.config.yaml_file import CONFIG_NAME
from demandhouse.errors import UserError
from demandhouse.warehouse.folder_models import PUBLIC, FolderModels
from demandhouse.warehouse.in_memory import SOURCES

_LEVELS = [
    match[1]
    for name in PUBLIC
    if (match := re.fullmatch(r"fct_forecast_(\w+ly)", name))
    and SOURCES[name].parent.name != "methods"
]


def forecast(sales: pd.DataFrame | str | Path, **tables_and_settings: Any) -> Forecasts:
    """Forecasts every level, as `demandhouse build` would, and writes nothing that lasts.

    `sales` is a DataFrame, or a data folder. Give other tables as DataFrames under their names,
    such as `products=`, and settings under theirs, such as `horizon_weeks=`.
    Raises UserError, with the cause, for input that would stop a build.
    """
    tables = {k: v for k, v in tables_and_settings.items() if k in FolderOptions.model_fields}
    settings = {k: v for k, v in tables_and_settings.items() if k not in tables}
    for name, value in settings.items():
        if isinstance(value, pd.DataFrame):
            raise UserError(f"{name} is no table. {suggest(name, [*FolderOptions.model_fields])}")
    scratch = TemporaryDirectory(prefix="demandhouse-")
    if isinstance(sales, str | Path):
        if tables:
            raise UserError(f"Put {', '.join(tables)} in the folder, or give sales as a DataFrame.")
        folder = Path(sales)
    else:
        folder = _written({"sales": sales, **tables}, Path(scratch.name, "data"))
    return Forecasts(FolderModels(folder, **settings), scratch)


class Forecasts(Mapping[str, pd.DataFrame]):
    """From each level, such as `skc_weekly`, to the rows of its `fct_forecast_` table."""

    def __init__(self, models: FolderModels, scratch: TemporaryDirectory[str]) -> None:
        self._models, self._scratch = models, scratch
        models.table("int_live_forecasts")

    def table(self, name: str) -> pd.DataFrame:
        """Any public table, such as `fct_replenishment`. It is built when first asked for."""
        if name not in PUBLIC:
            raise UserError(f"{name} is no public table. {suggest(name, PUBLIC)}")
        return self._models.table(name).df()

    def __getitem__(self, level: str) -> pd.DataFrame:
        if level not in _LEVELS:
            raise KeyError(level)
        return self.table(f"fct_forecast_{level}")

    def __contains__(self, level: object) -> bool:
        return level in _LEVELS

    def __iter__(self) -> Iterator[str]:
        return iter(_LEVELS)

    def __len__(self) -> int:
        return len(_LEVELS)

    def __repr__(self) -> str:
        return f"Forecasts({', '.join(self)})"


def _written(tables: Mapping[str, Any], folder: Path) -> Path:
    """As a data folder, so that a DataFrame is cleaned and checked just as a file is."""
    folder.mkdir()
    options = {}
    for name, rows in tables.items():
        if rows is None and name != "sales":
            continue
        if not isinstance(rows, pd.DataFrame):
            raise UserError(f"{name} must be a pandas DataFrame, not a {type(rows).__name__}.")
        rows = rows.reset_index(drop=not any(rows.index.names)).rename(columns=str)
        if rows.columns.has_duplicates:
            raise UserError(
                f"{name} has two columns named {rows.columns[rows.columns.duplicated()][0]}."
            )
        # Parquet takes one type a column.
        mixed = [c for c, kind in rows.dtypes.items() if str(kind).startswith(("object", "period"))]
        rows.astype(dict.fromkeys(mixed, "string")).to_parquet(folder / f"{name}.parquet")
        options[name] = {"files": [f"{name}.parquet"]}
    (folder / CONFIG_NAME).write_text(yaml.safe_dump(options), "utf-8")
    return folder

"""A run's configuration, and its one-row table that SQL and Python models read."""

import json
from datetime import UTC, date, datetime
from importlib.metadata import version
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Self, Union, get_args, get_origin

import pyarrow as pa

from demandhouse.config.section import Section
from demandhouse.config.settings import NOT_OF_THE_METHOD, Settings
from demandhouse.config.table_options import FolderOptions

_ARROW_TYPES = {
    bool: pa.bool_(),
    int: pa.int32(),
    float: pa.float64(),
    str: pa.string(),
    date: pa.date32(),
}


class RunConfig(Section):
    data_folder: Path
    is_demo: bool = False
    tables: FolderOptions = FolderOptions()
    settings: Settings = Settings()
    # The settings that --vars changed from the folder's own.
    overridden: tuple[str, ...] = ()

    def to_table(self) -> pa.Table:
        """One row: a typed column for each setting, and the whole configuration as JSON."""
        columns = {
            name: pa.array([getattr(self.settings, name)], _arrow_type(field.annotation))
            for name, field in Settings.model_fields.items()
        }
        trial = self.settings.model_dump(include=set(self.overridden) - NOT_OF_THE_METHOD)
        run = {
            "data_folder": [str(self.data_folder)],
            "is_demo": [self.is_demo],
            "built_at": [datetime.now(UTC).replace(tzinfo=None)],
            "release": [version("demandhouse")],
            "given_settings": [_json(self._given())],
            "trial_settings": pa.array([_json(trial) if trial else None], pa.string()),
            "config": [self.model_dump_json(exclude_unset=True)],
        }
        return pa.table(columns | run)

    def _given(self) -> dict[str, Any]:
        settings = self.settings.model_dump(exclude_defaults=True, exclude=NOT_OF_THE_METHOD)
        return settings | self.tables.model_dump(exclude_defaults=True)

    @classmethod
    def from_table(cls, raw_settings: Any) -> Self:
        """The configuration in `dbt.ref("raw_settings")`."""
        return cls.model_validate_json(raw_settings.select("config").fetchall()[0][0])


def _json(settings: dict[str, Any]) -> str:
    return json.dumps(settings, default=str, ensure_ascii=False, sort_keys=True)


def _arrow_type(annotation: Any) -> pa.DataType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType, Annotated):
        return _arrow_type(next(part for part in arguments if part is not NoneType))
    if origin is Literal:
        return _arrow_type(type(arguments[0]))
    if origin in (list, tuple):
        return pa.list_(_arrow_type(arguments[0]))
    if origin is dict:
        return pa.map_(*map(_arrow_type, arguments))
    return _ARROW_TYPES[annotation]

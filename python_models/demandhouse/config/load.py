import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from demandhouse.config.run import RunConfig
from demandhouse.config.section import Section, suggest
from demandhouse.config.settings import Settings
from demandhouse.errors import UserError
from demandhouse.reading.settings import FolderOptions

CONFIG_NAME = "demandhouse.yml"


class _ConfigFile(FolderOptions):
    settings: Settings = Settings()


def load_config(folder: Path, overrides: Mapping[str, Any], *, is_demo: bool = False) -> RunConfig:
    """The folder's demandhouse.yml, if it has one, with `overrides` on top of its settings."""
    if not folder.is_dir():
        raise UserError(f"The data folder {folder} does not exist.")
    written = _validate(_ConfigFile, _read_yaml(folder / CONFIG_NAME), CONFIG_NAME)
    tables = written.model_dump(exclude_unset=True)
    settings = _validate(Settings, tables.pop("settings", {}) | dict(overrides), "--vars")
    return RunConfig(
        data_folder=folder.resolve(),
        is_demo=is_demo,
        tables=FolderOptions.model_validate(tables),
        settings=settings,
    )


def _read_yaml(path: Path) -> Any:
    if not path.exists():
        return {}
    try:
        # Values stay text until their setting types them: YAML reads 00123 as 83 and NO as false.
        return _blank_to_none(yaml.load(path.read_bytes(), yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise UserError(f"{CONFIG_NAME} is not valid YAML in UTF-8: {error}") from None


def _blank_to_none(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _blank_to_none(value) for key, value in node.items()}
    return None if node in ("", "null", "~") else node


def _validate(section: type[Section], given: Any, source: str) -> Any:
    try:
        return section.model_validate(given)
    except ValidationError as error:
        raise UserError("\n".join(_explain(fault, source) for fault in error.errors())) from None


def _explain(fault: Mapping[str, Any], source: str) -> str:
    place = ", ".join(filter(None, [source, ".".join(map(str, fault["loc"]))]))
    if fault["type"] == "value_error":
        return f"{place}: {fault['ctx']['error']}"
    if fault["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", fault["ctx"]["expected"])
        return f"{place}: {fault['input']!r} is not allowed. {suggest(fault['input'], choices)}"
    return f"{place}: {fault['input']!r} is not allowed. {fault['msg']}."

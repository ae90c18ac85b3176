import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from demandhouse.config.run import RunConfig
from demandhouse.config.section import Section, UnknownKeyError, suggest
from demandhouse.config.settings import Settings
from demandhouse.config.table_options import FolderOptions
from demandhouse.config.yaml_file import CONFIG_NAME, Lines, read_config_file
from demandhouse.errors import UserError
from demandhouse.paths import require_text

_ADVICE = {
    "model_type": "It must be lines of `key: value`, with a plain colon and then a space",
    "dict_type": "It must be lines of `our column: your header`",
    "list_type": "It must be a list, such as [a, b]",
    "string_type": "It must be one value",
    "int_parsing": "It must be a whole number",
    "float_parsing": "It must be a number, such as 0.05",
    "bool_parsing": "It must be true or false",
}


class _ConfigFile(FolderOptions):
    settings: Settings = Settings()


def load_config(
    folder: Path, overrides: Mapping[str, Any], *, is_demo: bool = False, source: str = "--vars"
) -> RunConfig:
    """The folder's demandhouse.yml, if it has one, with `overrides` on top of its settings."""
    require_text(folder)
    if folder.is_file():
        raise UserError(f"{folder} is a file. Name the folder that holds your exports.")
    if not folder.is_dir():
        raise UserError(f"The data folder {folder} does not exist.")
    written, lines = read_config_file(folder)
    own = _validate(_ConfigFile, written, CONFIG_NAME, lines)
    tables = own.model_dump(exclude_unset=True)
    settings = _validate(Settings, tables.pop("settings", {}) | dict(overrides), source, {})
    return RunConfig(
        data_folder=folder.resolve(),
        is_demo=is_demo,
        tables=FolderOptions.model_validate(tables),
        settings=settings,
        overridden=tuple(name for name, value in settings if value != getattr(own.settings, name)),
    )


def _validate(section: type[Section], given: Any, source: str, lines: Lines) -> Any:
    try:
        return section.model_validate(given)
    except ValidationError as error:
        faults = (f"{_place(each, source, lines)}: {_cause(each)}" for each in error.errors())
        raise UserError("\n".join(faults)) from None


def _place(fault: Mapping[str, Any], source: str, lines: Lines) -> str:
    path = tuple(str(part) for part in fault["loc"] if str(part).strip())
    error = fault.get("ctx", {}).get("error")
    line = lines.get((*path, error.key) if isinstance(error, UnknownKeyError) else path)
    keys = ".".join(part for part in path if not part.isdigit())
    return ", ".join(filter(None, [source, f"line {line}" if line else "", keys]))


def _cause(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "value_error":
        error = fault["ctx"]["error"]
        return (isinstance(error, UnknownKeyError) and _misplaced(error.key)) or str(error)
    refusal = f"{fault['input']!r:.80} is not allowed."
    if fault["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", fault["ctx"]["expected"])
        return f"{refusal} {suggest(fault['input'], choices)}"
    return f"{refusal} {_ADVICE.get(fault['type'], fault['msg'].replace('Input', 'It'))}."


def _misplaced(key: str) -> str | None:
    """Where a key belongs that is right but in the wrong block."""
    homes = [
        f"`{name}`"
        for name, field in _ConfigFile.model_fields.items()
        if key in getattr(type(field.default), "model_fields", ())
    ]
    if homes:
        return f"'{key}' belongs in {CONFIG_NAME} under {' or '.join(homes)}, indented."
    if key in _ConfigFile.model_fields:
        return f"'{key}' belongs in {CONFIG_NAME} at the start of a line, not indented."
    return None

"""Reads demandhouse.yml into text, lists and dicts, and remembers the line of each key."""

from pathlib import Path
from typing import Any

import yaml

from demandhouse.encoding import encoding_of
from demandhouse.errors import UserError

CONFIG_NAME = "demandhouse.yml"
_MISNAMED = ("demandhouse.yaml", "demandhouse.yml.txt", "demandhouse.yaml.txt", "demandhouse.txt")

Lines = dict[tuple[str, ...], int]


def read_config_file(folder: Path) -> tuple[Any, Lines]:
    names = {path.name.lower(): path for path in folder.iterdir()}
    if CONFIG_NAME not in names:
        if misnamed := next((names[name].name for name in _MISNAMED if name in names), None):
            raise UserError(f"{misnamed} would not be read. Rename it to {CONFIG_NAME}.")
        return {}, {}
    content = names[CONFIG_NAME].read_bytes()
    try:
        root = yaml.compose(content.decode(encoding_of(content) or "utf-8"), yaml.BaseLoader)
    except (UnicodeError, yaml.reader.ReaderError):
        raise UserError(f"{CONFIG_NAME} is not plain text. Save it as UTF-8.") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(
            f"{CONFIG_NAME}{line}: this is not valid YAML ({error.problem}). Write `key: value`, "
            "indent with spaces, not tabs, and put quotes around a value that holds a colon "
            "or starts with % or *."
        ) from None
    lines: Lines = {}
    return (_plain(root, (), lines) if root else {}), lines


def _plain(node: yaml.Node, path: tuple[str, ...], lines: Lines) -> Any:
    """Values stay text until their setting types them: YAML reads 00123 as 83 and NO as false."""
    if isinstance(node, yaml.ScalarNode):
        return None if not node.style and node.value in ("", "null", "~") else node.value
    if len(path) > 3:
        raise UserError(f"{CONFIG_NAME}, line {node.start_mark.line + 1}: this is nested too deep.")
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*path, str(index)), lines) for index, item in enumerate(node.value)]
    mapping = {}
    for key, value in node.value:
        place, line = (*path, str(key.value)), key.start_mark.line + 1
        if place in lines:
            raise UserError(
                f"{CONFIG_NAME}, line {line}: '{key.value}' is already on line {lines[place]}. "
                "Merge the two."
            )
        lines[place] = line
        mapping[place[-1]] = _plain(value, place, lines)
    return mapping

"""Reads YAML into text, lists and dicts, and remembers the line of each key."""

from pathlib import Path
from typing import Any

import yaml

from demandhouse.encoding import encoding_of
from demandhouse.errors import UserError

CONFIG_NAME = "demandhouse.yml"
_MISNAMED = ("demandhouse.yaml", "demandhouse.yml.txt", "demandhouse.yaml.txt", "demandhouse.txt")
_BLANK = ("", "~", "null", "Null", "NULL")
_MAX_DEPTH = 4
_MAX_VALUES = 100_000

Lines = dict[tuple[str, ...], int]


def read_config_file(folder: Path) -> tuple[Any, Lines]:
    names = {path.name.lower(): path for path in folder.iterdir()}
    if CONFIG_NAME not in names:
        if misnamed := next((names[name].name for name in _MISNAMED if name in names), None):
            raise UserError(f"{misnamed} would not be read. Rename it to {CONFIG_NAME}.")
        return {}, {}
    content = names[CONFIG_NAME].read_bytes()
    try:
        return read_yaml(content.decode(encoding_of(content) or "utf-8"), CONFIG_NAME)
    except UnicodeError:
        raise UserError(f"{CONFIG_NAME} is not plain text. Save it as UTF-8.") from None


def read_yaml(text: str, source: str, skip_prefix: str | None = None) -> tuple[Any, Lines]:
    """Values stay text until their setting types them: YAML reads 00123 as 83 and NO as false."""
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.reader.ReaderError:
        raise UserError(f"{source} is not plain text. Save it as UTF-8.") from None
    except RecursionError:
        raise UserError(f"{source} is nested too deep.") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(
            f"{source}{line}: this is not valid YAML ({error.problem}). Write `key: value`, "
            "indent with spaces, not tabs, and put quotes around a value that holds a colon "
            "or starts with % or *."
        ) from None
    reader = _Reader(source, skip_prefix)
    return (reader.plain(root, ()) if root else {}), reader.lines


class _Reader:
    def __init__(self, source: str, skip_prefix: str | None) -> None:
        self.lines: Lines = {}
        self._source, self._skip_prefix = source, skip_prefix
        self._values = 0

    def plain(self, node: yaml.Node, path: tuple[str, ...]) -> Any:
        self._values += 1
        if self._values > _MAX_VALUES:
            raise UserError(
                f"{self._source} holds over {_MAX_VALUES:,} values once its aliases are expanded."
            )
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in _BLANK else node.value
        if len(path) > _MAX_DEPTH:
            raise self._fault(node, "this is nested too deep.")
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*path, str(index))) for index, item in enumerate(node.value)]
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._fault(key, "a key must be a name. Put quotes around it.")
            place = (*path, key.value)
            if place in self.lines:
                first = self.lines[place]
                raise self._fault(key, f"'{key.value}' is already on line {first}. Merge the two.")
            self.lines[place] = key.start_mark.line + 1
            if not (self._skip_prefix and place[0].startswith(self._skip_prefix)):
                mapping[key.value] = self.plain(value, place)
        return mapping

    def _fault(self, node: yaml.Node, cause: str) -> UserError:
        return UserError(f"{self._source}, line {node.start_mark.line + 1}: {cause}")

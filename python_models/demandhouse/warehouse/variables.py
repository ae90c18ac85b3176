"""The settings in dbt's --vars, read as demandhouse.yml is."""

import sys
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import yaml

from demandhouse.config.yaml_file import read_yaml

OWN_PREFIX = "own_"


def check_variables(arguments: Sequence[str]) -> None:
    """Refuse a --vars that dbt would crash or hang on."""
    read_variables(_vars_text(arguments))


def read_variables(text: str | None) -> Mapping[str, Any]:
    return read_yaml(text, "--vars", skip_prefix=OWN_PREFIX)[0] if text else {}


def as_written(variables: Mapping[str, Any]) -> Mapping[str, Any]:
    """dbt has already made 83 of 00123 and false of NO, so go back to the command line."""
    text = _vars_text(sys.argv)
    # They differ in a retry, and when another program calls dbt.
    if not text or yaml.safe_load(text) != variables:
        return variables
    return read_variables(text)


def _vars_text(arguments: Sequence[str]) -> str | None:
    words = [part for word in arguments for part in word.split("=", word.startswith("--vars="))]
    return next((text for flag, text in reversed([*pairwise(words)]) if flag == "--vars"), None)

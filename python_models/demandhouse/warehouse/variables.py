"""The settings in dbt's --vars, read as demandhouse.yml is."""

import os
import sys
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import yaml

from demandhouse.config.yaml_file import read_yaml
from demandhouse.errors import UserError

OWN_PREFIX = "own_"
_SET_ASIDE = "DEMANDHOUSE_VARS"


def check_variables(arguments: Sequence[str]) -> None:
    """Refuse a --vars that dbt would crash or hang on."""
    read_variables(_vars_text(arguments))


def read_variables(text: str | None) -> Mapping[str, Any]:
    variables = read_yaml(text, "--vars", skip_prefix=OWN_PREFIX)[0] if text else {}
    if not isinstance(variables, Mapping):
        raise UserError(
            "--vars must be written like '{horizon_weeks: 8}', with a space after each colon."
        )
    return variables


def set_variables_aside(arguments: Sequence[str]) -> list[str]:
    """The arguments without --vars, as any change to it has dbt parse the whole project again."""
    os.environ[_SET_ASIDE] = _vars_text(arguments) or ""
    words = _words(arguments)
    flags = [place for place, word in enumerate(words[:-1]) if word == "--vars"]
    return [
        word for place, word in enumerate(words) if place not in flags and place - 1 not in flags
    ]


def as_written(variables: Mapping[str, Any]) -> Mapping[str, Any]:
    """dbt has already made 83 of 00123 and false of NO, so go back to the command line."""
    if set_aside := os.environ.get(_SET_ASIDE):
        return read_variables(set_aside)
    text = _vars_text(sys.argv)
    # They differ in a retry, and when another program calls dbt.
    if not text or yaml.safe_load(text) != variables:
        return variables
    return read_variables(text)


def _vars_text(arguments: Sequence[str]) -> str | None:
    pairs = reversed([*pairwise(_words(arguments))])
    return next((text for flag, text in pairs if flag == "--vars"), None)


def _words(arguments: Sequence[str]) -> list[str]:
    return [part for word in arguments for part in word.split("=", word.startswith("--vars="))]

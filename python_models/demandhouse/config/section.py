from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


def suggest(word: object, choices: list[str]) -> str:
    """A sentence naming the choice nearest to a mistyped word, or else all the choices."""
    nearest = get_close_matches(str(word).lower(), choices, n=1, cutoff=0.5)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Use one of: {', '.join(choices)}."


class Section(BaseModel):
    """A block of demandhouse.yml. Unknown keys are errors, so a typo never passes as a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        if given is None:
            return {}
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key '{key}'. {suggest(key, list(cls.model_fields))}")
        return given

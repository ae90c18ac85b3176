from pathlib import Path

from demandhouse.paths import require_text

PASS_TO_DBT = {"ignore_unknown_options": True, "allow_interspersed_args": False}


def split_data_folder(arguments: tuple[str, ...]) -> tuple[Path | None, list[str]]:
    """DATA and dbt's options. Only the first word can be DATA: a later one is an option's value."""
    if arguments and not arguments[0].startswith("-"):
        require_text(Path(arguments[0]))
        return Path(arguments[0]), list(arguments[1:])
    return None, list(arguments)

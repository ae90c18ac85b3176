"""Paths that DuckDB and dbt can take."""

from pathlib import Path

from demandhouse.errors import UserError


def require_text(path: Path) -> None:
    """A name in another system's encoding, as an unzipped folder may have, is only bytes here."""
    whole = str(path.resolve())
    if whole != (shown := whole.encode(errors="replace").decode()):
        raise UserError(f"A name in the path {shown} is not valid text. Rename it.")

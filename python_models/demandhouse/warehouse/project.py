"""The dbt project that `demandhouse` runs: ours, plus the user's own models."""

import shutil
from pathlib import Path

from demandhouse.warehouse.location import Warehouse

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "dbt_project", _PACKAGE.parents[1] / "dbt_project"
PROJECT = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT


def assemble_project(warehouse: Warehouse) -> Path:
    """Copy both into the work folder, as dbt reads models from, and writes to, one folder only."""
    project = warehouse.project
    shutil.rmtree(project, ignore_errors=True)
    _copy_sources(PROJECT, project)
    if warehouse.own_models.is_dir():
        _copy_sources(warehouse.own_models, project / "models" / warehouse.own_models.name)
    return project


def _copy_sources(source: Path, destination: Path) -> None:
    # Not copytree, which would keep a read-only installation's permissions.
    for path in source.rglob("*"):
        relative = path.relative_to(source)
        if path.is_file() and relative.parts[0] not in ("target", "logs") and path.suffix != ".pyc":
            (destination / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, destination / relative)

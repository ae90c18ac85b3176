import os
from pathlib import Path

import pytest

_BESIDE_CHECKOUT = Path(__file__).resolve().parents[3] / "shared" / "data"
REAL_DATA = Path(os.environ.get("DEMANDHOUSE_REAL_DATA", _BESIDE_CHECKOUT))


def real_folder(name):
    """A folder of public data, which is not ours to distribute. Skips the test without it."""
    if not (REAL_DATA / name).is_dir():
        pytest.skip(f"the public data set {name} is not in DEMANDHOUSE_REAL_DATA")
    return REAL_DATA / name

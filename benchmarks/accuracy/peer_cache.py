"""The peers' forecasts do not depend on the product, so each is made once and kept."""

import hashlib
from importlib.metadata import version
from pathlib import Path

import pandas as pd

from benchmarks.accuracy.tasks import Task

_FOLDER = Path(__file__).parents[2] / ".peer_cache"
_LIBRARIES = ("chronos-forecasting", "lightgbm", "mlforecast", "statsforecast", "torch")


def cached_peer_forecasts(task: Task, history: pd.DataFrame) -> dict[str, pd.DataFrame]:
    path = _FOLDER / f"{task.name}-{history.columns[-1]:%F}-{_fingerprint(task, history)}.parquet"
    if not path.exists():
        # Only this path needs the optional libraries, which are slow to load.
        from benchmarks.accuracy.peers import peer_forecasts

        forecasts = peer_forecasts(task, history)
        _FOLDER.mkdir(exist_ok=True)
        draft = path.with_suffix(".draft")
        pd.concat(forecasts, names=["model", "series", "period"]).to_parquet(draft)
        draft.replace(path)
    by_model = pd.read_parquet(path).groupby("model")
    return {str(model): made.droplevel("model") for model, made in by_model}


def _fingerprint(task: Task, history: pd.DataFrame) -> str:
    """Changes with anything that a peer's forecast depends on."""
    code = Path(__file__).with_name("peers.py").read_text("utf-8")
    parts = [code, *map(version, _LIBRARIES), str(task.horizon), history.to_csv()]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]

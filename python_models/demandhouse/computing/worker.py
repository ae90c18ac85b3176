"""How helper processes start and end. It imports little, so that it takes effect at once."""

import atexit
import gc
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterable
from importlib import import_module
from multiprocessing.connection import Connection

_IMPORTING = threading.Lock()
_NUMERICS = ("pandas", "pyarrow.dataset", "scipy.stats", "sklearn.cluster", "sklearn.ensemble")


def start_worker(lifeline: Connection) -> None:
    """It leaves Ctrl-C to the build, and ends when the build does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_once_orphaned, args=[lifeline], daemon=True).start()
    load_numerics()


def load_numerics() -> None:
    """They take seconds to import, so only a process that fits does."""
    import_in_turn(_NUMERICS)


def import_in_turn(modules: Iterable[str]) -> None:
    """Two threads that import SciPy or scikit-learn at once can each get half a module."""
    with _IMPORTING:
        for module in modules:
            import_module(module)


def _exit_once_orphaned(lifeline: Connection) -> None:
    # Every system closes a dead process's pipes. Windows would go on reporting the parent's id.
    try:
        lifeline.recv_bytes()
    finally:
        os._exit(1)


def collect_garbage_rarely() -> None:
    """dbt makes thousands of objects a model, and Python would keep looking through them all."""
    gc.set_threshold(100_000, 20, 100)
    atexit.register(gc.freeze)


def silence_warnings() -> None:
    """Keeps libraries' warnings off the terminal, here and in the processes started from here.

    PYTHONWARNINGS brings them back, except that of the helper which frees semaphores after a kill.
    """
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
    given, tracker = os.environ.get("PYTHONWARNINGS") or "ignore", "ignore:resource_tracker"
    if tracker not in given:
        os.environ["PYTHONWARNINGS"] = f"{given},{tracker}"

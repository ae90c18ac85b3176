"""How helper processes end with the build. It imports little, so that it takes effect at once."""

import os
import signal
import threading
from multiprocessing.connection import Connection


def follow_parent(lifeline: Connection) -> None:
    """Leaves Ctrl-C to the build, and ends when the build does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_once_orphaned, args=[lifeline], daemon=True).start()


def _exit_once_orphaned(lifeline: Connection) -> None:
    # Every system closes a dead process's pipes. Windows would go on reporting the parent's id.
    try:
        lifeline.recv_bytes()
    finally:
        os._exit(1)


def silence_resource_trackers() -> None:
    """After a kill, a helper process frees our semaphores, and would warn that it did.

    Python starts one with the first lock shared between processes, and loky starts its own.
    """
    given, ours = os.environ.get("PYTHONWARNINGS", ""), "ignore:resource_tracker"
    if ours not in given:
        os.environ["PYTHONWARNINGS"] = f"{given},{ours}".lstrip(",")

"""The start of a local worker process. It imports little, so that it takes effect at once."""

import os
import signal
import threading
import time


def follow_parent(parent_id: int) -> None:
    """Leaves Ctrl-C to the build, and ends when the build does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_once_orphaned, args=[parent_id], daemon=True).start()


def _exit_once_orphaned(parent_id: int) -> None:
    while os.getppid() == parent_id:
        time.sleep(0.2)
    os._exit(1)

import errno
import os
from pathlib import Path
from types import SimpleNamespace

from demandhouse.warehouse.progress import failures


def reasons(*messages):
    node = SimpleNamespace(depends_on=SimpleNamespace(nodes=[]))
    results = [SimpleNamespace(status="error", message=message, node=node) for message in messages]
    outcome = SimpleNamespace(exception=None, result=SimpleNamespace(results=results))
    return failures(outcome, Path("warehouse.duckdb"))


def test_a_message_that_several_models_share_is_shown_once():
    messages = [f"Demandhouse Error in model {name} (x.py)\n  a.csv is empty." for name in "ab"]
    assert reasons(*messages) == ["a.csv is empty."]


def test_an_error_in_a_users_own_model_keeps_the_models_name():
    message = "Runtime Error in model mine (models/own_models/mine.sql)\n  Invalid Input Error: x"
    assert reasons(message) == [message]


def test_a_full_disk_is_one_line_whatever_else_it_broke():
    [line] = reasons("database has been invalidated", f"IO Error: {os.strerror(errno.ENOSPC)}")
    assert line.startswith("The disk is full")

import shutil

import pytest

from demandhouse.computing.job import Job
from demandhouse.fitting import candidates
from demandhouse.reading import rows, survey


@pytest.fixture
def work(monkeypatch):
    """What is really done: the files surveyed and parsed, the origins fitted, the tasks run."""
    done = {"surveyed": [], "parsed": [], "fitted": [], "tasks": []}

    def watch(owner, name, kind, describe):
        original = getattr(owner, name)

        def watched(*arguments):
            done[kind] += describe(*arguments)
            return original(*arguments)

        monkeypatch.setattr(owner, name, watched)

    watch(survey, "read_heads", "surveyed", lambda _, source: [source.file])
    watch(rows, "read_blocks", "parsed", lambda _, source: [source.file])
    watch(candidates, "_fit", "fitted", lambda _, origin, *__: [str(origin.day)])
    watch(Job, "run", "tasks", lambda _, label, tasks: [label] * len(tasks))
    return done


@pytest.fixture
def copy_of(tmp_path):
    return lambda built: shutil.copytree(built, tmp_path / built.name)

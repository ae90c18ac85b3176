"""What a test tells the miniature project to do, and the process that does it."""

import json
import os
import resource
import signal
import sys
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Plan:
    units: int = 1
    as_of: str = "2025-06-01"
    days_after_as_of: int = 0  # With sales on them, the run is a backtest.
    rows: int = 1
    fault: str | None = None
    pause_at: str | None = None  # Waits there for as long as the file `paused` exists.
    kill_at: str | None = None
    max_file_size: int | None = None

    @classmethod
    def from_environment(cls):
        return cls(**json.loads(os.environ["PLAN"]))

    def reach(self, stage):
        if stage == self.kill_at:
            os.kill(os.getpid(), signal.SIGKILL)
        if stage == self.pause_at:
            Path("paused").touch()
            while Path("paused").exists():
                time.sleep(0.05)

    def watch(self, event, arguments):
        """An audit hook, which finds the stages that are in no model of the miniature."""
        stages = {"shutil.copyfile": "copying", "os.rename": "publishing"}
        if event in stages and str(arguments[0]).endswith(".duckdb"):
            self.reach(stages[event])
        # dbt saves a model's SQL just before it runs it, and so after the model's hooks.
        elif event == "open" and "/target/run/" in str(arguments[0]):
            self.reach(Path(arguments[0]).stem)


def follow(command, folder, environment, output):
    """Become `dbt ...` or `demandhouse ...`, in a new process."""
    # As in a terminal. A test run in the background inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    sys.argv = command
    log = os.open(output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    os.dup2(log, 1)
    os.dup2(log, 2)
    plan = Plan.from_environment()
    if plan.kill_at:
        sys.addaudithook(plan.watch)
    if plan.max_file_size:
        resource.setrlimit(resource.RLIMIT_FSIZE, (plan.max_file_size, plan.max_file_size))
    if command[0] == "dbt":
        from dbt.cli.main import cli as main
    else:
        from demandhouse.cli import main
        from demandhouse.warehouse import project

        project.PROJECT = Path(environment["DBT_PROJECT_DIR"])
    main()

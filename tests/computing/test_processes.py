import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from support.jobs import job_in

BUSY_BUILD = """
import os, sys, time
from pathlib import Path
from demandhouse.computing.worker import silence_warnings
silence_warnings()
from demandhouse.computing.job import Job
from demandhouse.config.settings import ComputingSettings

def fit():
    parent = os.getppid()
    os.getppid = lambda: parent  # As on Windows, where it outlives the parent.
    print("fitting", flush=True)
    time.sleep(600)

Job(ComputingSettings(), 2, Path(sys.argv[1]), None).run("Testing", [fit])
"""


def test_every_model_shares_one_pool(tmp_path):
    def model(_):
        return job_in(tmp_path, workers=2).run("Testing", [os.getpid] * 4)

    with ThreadPoolExecutor(4) as dbt_threads:
        workers = {worker for used in dbt_threads.map(model, range(4)) for worker in used}
    assert len(workers) <= 2
    assert os.getpid() not in workers


def test_the_build_itself_leaves_the_slowest_libraries_to_its_workers():
    code = "import sys, demandhouse.fitting.levels, demandhouse.methods.marts; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "demandhouse.forecasting.models.booster" in loaded
    assert not {"sklearn", "scipy.stats"} & set(loaded)


def test_workers_end_quietly_with_a_killed_build(tmp_path):
    command = [sys.executable, "-c", BUSY_BUILD, tmp_path]
    build = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert build.stdout.readline() == "fitting\n"
    build.send_signal(signal.SIGKILL)
    # The pipe closes only when every process that inherited it has ended.
    assert build.communicate(timeout=120)[0] == ""
